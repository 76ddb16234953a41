import { access, constants, link, lstat, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { inFile, Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { statIfThere } from './read';
import { temporaryBeside, writeAtomically } from './write';

/** A link that leads nowhere holds its name too. */
const isTaken = (path: string): Promise<boolean> => lstat(path).then(Boolean, () => false);

/** Refuses a folder that could be neither made nor written in. It makes nothing, so it can come before long work. */
export async function requireWritableFolder(folder: string): Promise<void> {
  let nearest = resolve(folder);
  while (!(await isTaken(nearest)) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    if (!(await statIfThere(nearest))?.isDirectory()) throw new Refusal(phrase('notAFolder'));
    await access(nearest, constants.W_OK);
  } catch (error) {
    throw inFile(nearest === resolve(folder) ? folder : nearest, error);
  }
}

/** Makes a file appear whole or not at all, and never in place of another. */
export async function createAtomically(path: string, bytes: Uint8Array): Promise<void> {
  const temporary = temporaryBeside(path);
  try {
    await writeAtomically(temporary, bytes, { durable: false });
    // Unlike a rename, a link fails if the name is taken.
    await link(temporary, path).catch(async () => {
      if (await isTaken(path)) throw new Refusal(phrase('alreadyExists'));
      // FAT and some shares have no links, and there a look just before the rename is the most that can be done.
      await rename(temporary, path);
    });
  } catch (error) {
    throw inFile(path, error);
  } finally {
    await rm(temporary, { force: true });
  }
}
