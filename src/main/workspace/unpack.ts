import { basename, dirname, join } from 'node:path';
import { requireNotCancelled } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { statIfThere } from '../files/read';
import { openSet } from '../testset/open';
import { writeWhole, type PackageFiles } from '../testset/packages/staging';
import { stampOf } from './document';
import type { Workspace } from './workspace';

/**
 * A zip is never changed in place. Before anything that would, this offers to carry on in an unpacked copy,
 * edits and all. It returns false if the user would rather not.
 */
export async function leaveZip(workspace: Workspace): Promise<boolean> {
  const { set: zip, host } = workspace;
  if (zip?.kind !== 'zip') return true;
  if (
    (await host.ask(
      phrase('unpackQuestion', basename(zip.path)),
      phrase('unpackDetail'),
      phrase('unpackChoice'),
    )) === undefined
  )
    return false;
  const parent = await host.chooseFolder(phrase('unpackTitle'), dirname(zip.path));
  if (parent === undefined) return false;

  const stem = join(
    parent,
    basename(zip.path)
      .replace(/\.zip$/i, '')
      .replace(/\.zip$/i, '-zip') || 'tests',
  );
  let folder = stem;
  for (let copy = 2; await statIfThere(folder); copy++) folder = `${stem}-${copy}`;

  const sources = [
    ...zip.tests.flatMap(({ input, answer, programOutput }) =>
      [input, answer ?? [], programOutput ?? []].flat(),
    ),
    ...zip.unpaired,
  ];
  await workspace.tasks.cancel();
  await workspace.tasks.run(phrase('unpacking'), ({ signal, onProgress }) => {
    async function* files(): PackageFiles {
      for (const [index, source] of sources.entries()) {
        requireNotCancelled(signal);
        yield [source.name, await source.read()];
        onProgress?.(index + 1, sources.length);
      }
    }
    return writeWhole(folder, files());
  });

  const unpacked = await openSet(folder);
  const byInput = new Map(unpacked.tests.map((files) => [files.input.name, files]));
  workspace.moveTo(unpacked);
  for (const entry of workspace.entries) {
    if (!entry.files || entry.path) continue;
    entry.files = byInput.get(entry.files.input.name);
    if (entry.document && entry.path) {
      entry.document.markSaved(entry.document.savedRevision, await stampOf(entry.path));
      await workspace.watch.note(entry);
    }
    workspace.changed(entry);
  }
  workspace.announce();
  host.emit('notice', phrase('unpacked', folder));
  return true;
}
