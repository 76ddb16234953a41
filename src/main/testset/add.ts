import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../files/write';
import type { MadeTest } from './make';
import { nextNames } from './naming';

/** Writes tests into a folder, numbered on from those that are there. Returns the paths of their inputs. */
export async function addTests(
  folder: string,
  tests: readonly MadeTest[],
  reserved: readonly string[] = [],
): Promise<string[]> {
  await mkdir(folder, { recursive: true });
  const names = nextNames([...(await readdir(folder)), ...reserved], tests.length);
  for (const [index, { input, output }] of tests.entries()) {
    await writeAtomically(join(folder, `${names[index]}.in`), input, { durable: false });
    await writeAtomically(join(folder, `${names[index]}.out`), output, { durable: false });
  }
  return names.map((name) => join(folder, `${name}.in`));
}
