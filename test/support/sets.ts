import { withSet } from '../../src/main/testset/open';
import { text } from './boards';
import { boardbench } from './cli';

/** `{ '1.in': …, '1.out': … }` from `{ 1: { input, output } }`. */
export const testFiles = (tests, folder = '') =>
  Object.fromEntries(
    Object.entries(tests).flatMap(([name, { input, output }]) => [
      [`${folder}${name}.in`, input],
      ...(output === undefined ? [] : [[`${folder}${name}.out`, output]]),
    ]),
  );

/** What `audit --json` prints, with its exit status. */
export function audit(folder, ...args) {
  const { status, stdout } = boardbench(folder, ['audit', '--json', ...args]);
  return { status, ...JSON.parse(stdout) };
}

/** The text of a set's tests, in order. */
export const testsIn = (path) =>
  withSet(path, ({ tests }) =>
    Promise.all(
      tests.map(async ({ input, answer }) => ({
        input: text(await input.read()),
        output: answer && text(await answer.read()),
      })),
    ),
  );
