import { rename } from 'node:fs/promises';
import { basename, dirname, extname, join, posix } from 'node:path';
import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { isSameFile, statIfThere } from '../files/read';
import { openSet, testAt } from '../testset/open';
import type { Entry } from './entry';
import { mayDiscard } from './saving';
import { leaveZip } from './unpack';
import type { Workspace } from './workspace';

/** What is open stays open unless the new path turns out to hold tests. An empty folder is a new set. */
export async function openPath(workspace: Workspace, path: string): Promise<void> {
  (await openWithTests(path)).close();
  // Listed again afterwards, since saving may add to it.
  if (await mayDiscard(workspace)) workspace.replace(await openWithTests(path));
}

async function openWithTests(path: string): ReturnType<typeof openSet> {
  const set = await openSet(path);
  if (set.tests.length > 0 || set.kind === 'folder') return set;
  set.close();
  throw new Refusal(phrase('noTests'), { file: path });
}

export async function closeSet(workspace: Workspace): Promise<void> {
  if (await mayDiscard(workspace)) workspace.replace();
}

/** A name that every system takes, and that stays in its folder. */
const isFileName = (name: string): boolean =>
  /^[^\p{Cc}/\\:*?"<>|]{1,100}$/u.test(name) && !/^[.\s]|[.\s]$/.test(name);

export async function renameTest(workspace: Workspace, entry: Entry, name: string): Promise<void> {
  if (name === basename(entry.name)) return;
  if (!isFileName(name)) throw new Refusal(phrase('badTestName'));
  const taken = new Refusal(phrase('alreadyExists'), { file: name });
  if (workspace.entries.some((other) => other.name === posix.join(posix.dirname(entry.name), name)))
    throw taken;
  if (entry.files && !(await leaveZip(workspace))) return;
  const { files, path } = entry;
  if (!files || !path) {
    entry.name = name;
    workspace.changed(entry);
    return workspace.announce();
  }

  const isJurys = files.programOutput || extname(files.answer?.name ?? '') === '.ans';
  const moves = [
    [path, '.in'],
    [files.answer?.path, isJurys ? '.ans' : '.out'],
    [files.programOutput?.path, '.out'],
  ].flatMap(([from, extension]) => (from ? [{ from, to: join(dirname(from), name + extension) }] : []));
  for (const { from, to } of moves) if ((await statIfThere(to)) && !(await isSameFile(from, to))) throw taken;
  // A stray output of that name would become the test's.
  const stray = (await testAt(moves[0].to)).answer?.path;
  if (stray && !(files.answer?.path && (await isSameFile(stray, files.answer.path)))) throw taken;
  // An input that has been deleted is still open, and is saved under the new name later.
  await moveAll((await statIfThere(path)) ? moves : moves.slice(1));
  if (workspace.set?.path === path && (await statIfThere(moves[0].to)))
    workspace.moveTo(await openSet(moves[0].to));
  await workspace.filesChanged(entry, moves[0].to);
}

/** All or none, so that a failure does not part an input from its output. */
async function moveAll([first, ...rest]: { from: string; to: string }[]): Promise<void> {
  if (!first) return;
  await rename(first.from, first.to);
  await moveAll(rest).catch(async (error: unknown) => {
    await rename(first.to, first.from);
    throw error;
  });
}

export async function removeTest(workspace: Workspace, entry: Entry): Promise<void> {
  const { host } = workspace;
  if (entry.files && !(await leaveZip(workspace))) return;
  const { files, edited } = entry;
  if (files || edited) {
    const detail = files ? phrase('removeDetail', edited) : phrase('removeUnsavedDetail');
    if ((await host.ask(phrase('removeQuestion', entry.name), detail, phrase('removeChoice'))) === undefined)
      return;
  }
  for (const source of [files?.input, files?.answer, files?.programOutput]) {
    if (source?.path && (await statIfThere(source.path))) await host.trash(source.path);
  }
  workspace.remove(entry);
}
