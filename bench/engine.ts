import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { checkOutput } from '../src/main/engine/verify';
import { board, fullOfKings, inputFile, queries, withCrlf } from './inputs';
import { baseline, heading, OUTPUT, race, row, run, scratch, timed } from './measure';

const CASES = [
  queries('knight-moves', 1),
  queries('chessboard-distance', 1),
  withCrlf(queries('chessboard-distance', 1)),
  ...[500, 5000].flatMap((size) => [
    board('fullest', size),
    board('random-win', size),
    board('random-win', size, 2),
    board('separate', size),
    fullOfKings(size),
  ]),
];

/** The engine as it ships. Loaded module by module, its calls across modules are slower. */
async function bundledEngine(): Promise<typeof import('../src/main/engine/input')> {
  const outDir = join(scratch, 'engine');
  const output = { format: 'cjs', entryFileNames: '[name].cjs', topLevelVar: false } as const;
  await build({
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: 'src/main/engine/input.ts', outDir, rolldownOptions: { output } },
  });
  return createRequire(import.meta.url)(join(outDir, 'input.cjs'));
}

export async function engine(): Promise<void> {
  const { readInput } = await bundledEngine();
  heading('Engine, warm, before verification', 'Engine, ms', 'C++, ms');
  for (const each of CASES) {
    const path = await inputFile(each);
    const bytes = readFileSync(path);
    const solve = (): Uint8Array => {
      const { problem, board } = readInput(bytes);
      return problem.print(board, problem.solve(board));
    };

    const program = baseline(each.problemId);
    run(program, path);
    for (const output of [solve(), solve(), readFileSync(OUTPUT)]) {
      if (checkOutput(readInput(bytes), output).outcome !== 'accepted')
        throw new Error(`Wrong output for ${each.name}`);
    }
    const [ours, theirs] = await race(
      bytes.length > 1e6 ? 7 : 41,
      () => timed(solve),
      () => run(program, path),
    );
    row(each.name, ours, theirs, { atLeast: 2 });
  }
}
