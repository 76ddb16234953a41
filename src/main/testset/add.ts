import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inFile, Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { writeAtomically } from '../files/write';
import type { MadeTest } from './make';
import { nextNames } from './naming';

/** Writes all the tests or none into a folder, numbered on from those there. Returns the paths of their inputs. */
export async function addTests(
  folder: string,
  tests: readonly MadeTest[],
  reserved: readonly string[] = [],
): Promise<string[]> {
  await mkdir(folder, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EEXIST'
      ? new Refusal(phrase('notAFolder'), { file: folder })
      : inFile(folder, error);
  });
  const names = nextNames([...(await readdir(folder)), ...reserved], tests.length);
  const created: string[] = [];
  async function create(name: string, bytes: Uint8Array): Promise<void> {
    const path = join(folder, name);
    // Claims the name, in case another program has taken it since the folder was listed.
    await writeFile(path, '', { flag: 'wx' });
    created.push(path);
    await writeAtomically(path, bytes, { durable: false });
  }

  try {
    for (const [index, { input, output }] of tests.entries()) {
      await create(`${names[index]}.in`, input);
      await create(`${names[index]}.out`, output);
    }
  } catch (error) {
    await Promise.allSettled(created.map((path) => rm(path)));
    throw error;
  }
  return names.map((name) => join(folder, `${name}.in`));
}
