import { basename, dirname, join } from 'node:path';
import { TEXT } from '../../shared/content';
import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { isSameFile, readBounded, statIfThere } from '../files/read';
import { writeAtomically } from '../files/write';
import { openSet, usualOutputPath } from '../testset/open';
import { stampOf } from './document';
import { Entry } from './entry';
import { leaveZip } from './unpack';
import type { Workspace } from './workspace';

// Each of these returns false if the user cancelled, and throws if the disk refused.

export async function save(workspace: Workspace, entry: Entry): Promise<boolean> {
  const { host } = workspace;
  if (!entry.path && !(await leaveZip(workspace))) return false;
  const { path } = entry;
  if (!path) {
    const home = workspace.folder && join(workspace.folder, `${entry.name}.in`);
    return home && !(await statIfThere(home)) ? writeInput(workspace, entry, home) : saveAs(workspace, entry);
  }

  const document = await entry.open(host.engine);
  const stamp = await stampOf(path);
  // Text that does not parse may not have decoded whole, so it is not written back untouched.
  if (stamp !== undefined && document.format === TEXT && !document.edited) return true;
  if (stamp !== undefined && stamp !== document.stamp) {
    const choice = await host.ask(
      phrase('overwriteQuestion', basename(path)),
      phrase('overwriteDetail'),
      phrase('overwriteChoice'),
    );
    if (choice === undefined) return false;
  }
  return writeInput(workspace, entry, path);
}

export async function saveAs(workspace: Workspace, entry: Entry): Promise<boolean> {
  const { set, host } = workspace;
  const path = await host.chooseTarget(
    'input',
    entry.path ?? join(workspace.nearby ?? '', `${basename(entry.name)}.in`),
  );
  if (path === undefined) return false;
  if (set?.kind === 'zip' && (await isSameFile(path, set.path)))
    throw new Refusal(phrase('wouldOverwriteSet'), { file: path });
  const displaced = workspace.entries.find((other) => other !== entry && other.path === path);
  if (displaced?.edited) throw new Refusal(phrase('openWithEdits'), { file: path });

  const old = entry.files;
  await writeInput(workspace, entry, path);
  if (displaced) workspace.remove(displaced);
  if (!set || set.kind === 'file') workspace.moveTo(await openSet(path));
  // In a set, the test that it was saved from is still one of the tests.
  workspace.add(
    old && set && set.kind !== 'file' && old.input.path !== path ? [new Entry(old.name, old)] : [],
  );
  return true;
}

async function writeInput(workspace: Workspace, entry: Entry, path: string): Promise<true> {
  const { engine } = workspace.host;
  const document = await entry.open(engine);
  const { revision } = document;
  const bytes = await engine.run('fileOf', [document.snapshot()]);
  await writeAtomically(path, bytes);
  document.stamp = await stampOf(path);
  document.savedRevision = revision;
  await workspace.filesChanged(entry, path);
  return true;
}

export async function saveAll(workspace: Workspace): Promise<boolean> {
  const pending = workspace.entries.filter((entry) => entry.edited || !entry.files);
  if (pending.length === 0) return true;
  if (!(await leaveZip(workspace))) return false;
  if (
    !workspace.folder &&
    pending.filter(({ files }) => !files).length > 1 &&
    !(await adoptFolder(workspace))
  )
    return false;
  for (const entry of pending) if (!(await save(workspace, entry))) return false;
  return true;
}

/** Makes a folder of the user's choice the home of the tests in the window, with any that it already holds. */
export async function adoptFolder(workspace: Workspace): Promise<boolean> {
  const path = await workspace.host.chooseFolder(phrase('chooseHomeTitle'), workspace.nearby);
  if (path === undefined) return false;
  const set = await openSet(path);
  const open = new Set(workspace.entries.map((entry) => entry.path));
  const others = set.tests.filter(({ input }) => !open.has(input.path));
  workspace.requireRoom(others.length);
  workspace.moveTo(set);
  workspace.add(others.map((files) => new Entry(files.name, files)));
  return true;
}

/** Whether the window may let go of its tests. */
export async function mayDiscard(workspace: Workspace): Promise<boolean> {
  const edited = workspace.entries.filter((entry) => entry.edited);
  if (edited.length === 0) return true;
  const question = phrase('unsavedQuestion', edited.length, edited[0].name);
  const choice = await workspace.host.ask(
    question,
    phrase('unsavedDetail'),
    phrase('save'),
    phrase('dontSave'),
  );
  if (choice !== 0) return choice === 1;
  return edited.length === 1 ? save(workspace, edited[0]) : saveAll(workspace);
}

const pairedOutput = ({ files, path }: Entry): string | undefined =>
  files?.answer?.path ?? (path && usualOutputPath(path));

export async function exportOutput(workspace: Workspace, entry: Entry): Promise<boolean> {
  const suggestion = pairedOutput(entry) ?? join(workspace.nearby ?? '', `${basename(entry.name)}.out`);
  const path = await workspace.host.chooseTarget('output', suggestion);
  return path !== undefined && writeOutput(workspace, entry, path);
}

/** Puts the verified output in place of the jury's, or where the test lacks one. */
export async function replaceAnswer(workspace: Workspace, entry: Entry): Promise<boolean> {
  if (!(await leaveZip(workspace))) return false;
  const path = pairedOutput(entry);
  return path === undefined ? exportOutput(workspace, entry) : writeOutput(workspace, entry, path);
}

async function writeOutput(workspace: Workspace, entry: Entry, path: string): Promise<boolean> {
  const { host } = workspace;
  await requireNoInput(workspace, entry, path);
  const output = await host.engine.run('verifiedOutput', [(await entry.open(host.engine)).snapshot()]);

  const name = basename(path);
  const old = await statIfThere(path);
  if (old && (old.size !== output.length || Buffer.compare(await readBounded(path), output) !== 0)) {
    if (
      (await host.ask(phrase('replaceQuestion', name), phrase('replaceDetail'), phrase('replace'))) ===
      undefined
    )
      return false;
  }
  if (entry.edited && entry.path && path === pairedOutput(entry)) {
    const question = phrase('saveInputQuestion', basename(entry.path));
    const choice = await host.ask(
      question,
      phrase('saveInputDetail', name),
      phrase('saveBoth'),
      phrase('outputOnly'),
    );
    if (choice === undefined || (choice === 0 && !(await save(workspace, entry)))) return false;
  }

  await writeAtomically(path, output);
  if (entry.path) await workspace.filesChanged(entry, entry.path);
  host.emit('notice', phrase('wroteOutput', name));
  return true;
}

export async function savePicture(workspace: Workspace, entry: Entry, png: Uint8Array): Promise<void> {
  const folder = entry.path ? dirname(entry.path) : (workspace.nearby ?? '');
  const path = await workspace.host.chooseTarget('picture', join(folder, `${basename(entry.name)}.png`));
  if (path === undefined) return;
  await requireNoInput(workspace, entry, path);
  await writeAtomically(path, png);
  workspace.host.emit('notice', phrase('wrotePicture', basename(path)));
}

async function requireNoInput({ entries, set }: Workspace, entry: Entry, path: string): Promise<void> {
  const own = entry.path ?? set?.path;
  if (entries.some((other) => other.path === path) || (own && (await isSameFile(own, path)))) {
    throw new Refusal(phrase('wouldOverwriteInput'), { file: path });
  }
}
