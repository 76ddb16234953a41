import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const scratch = mkdtempSync(join(tmpdir(), 'boardbench-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// Node reads these certificates at every start, which would flatter every ratio against `node -e 0`.
delete process.env.NODE_EXTRA_CA_CERTS;

export const BOARDBENCH = [process.execPath, resolve('out/main/cli.cjs')];

export const quantile = (values: number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];

/** The median milliseconds of each contender. They take turns, so that noise falls on all alike. */
export async function race(rounds: number, ...contenders: (() => unknown)[]): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      const start = performance.now();
      await contender();
      times[index].push(performance.now() - start);
    }
  }
  return times.map((each) => quantile(each, 0.5));
}

let outputs = 0;

/** Runs a whole process from file to new file, and returns its stderr. */
export function run(
  [program, ...args]: string[],
  input?: string,
  output = join(scratch, `${outputs++}.tmp`),
): string {
  const stdin = input === undefined ? 'ignore' : openSync(input, 'r');
  const stdout = openSync(output, 'w');
  const { status, stderr, error } = spawnSync(program, args, {
    stdio: [stdin, stdout, 'pipe'],
    encoding: 'utf8',
  });
  if (stdin !== 'ignore') closeSync(stdin);
  closeSync(stdout);
  if (output.endsWith('.tmp')) rmSync(output);
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return stderr;
}

/** By GNU time. */
export const peakMib = (command: string[]): number =>
  Number(
    run(['time', '-f', '%M', ...command])
      .trim()
      .split('\n')
      .at(-1),
  ) / 1024;

const built = new Set<string>();

export function baseline(problemId: string): string[] {
  const program = join(scratch, problemId);
  if (!built.has(program)) run(['g++', '-O2', '-o', program, `bench/baselines/${problemId}.cpp`]);
  built.add(program);
  return [program];
}

export type Target = { atLeast: number } | { atMost: number };

export function heading(title: string, ours: string, theirs: string): void {
  console.log(`\n| ${title} | ${ours} | ${theirs} | Ratio | Target |\n| --- | --: | --: | --: | --- |`);
}

/** A target of "at least" is a speed-up, theirs over ours; one of "at most" is a cost, ours over theirs. */
export function row(name: string, ours: number, theirs: number, target?: Target): void {
  const isCost = target && 'atMost' in target;
  const ratio = isCost ? ours / theirs : theirs / ours;
  const met = !target || (isCost ? ratio <= target.atMost : ratio >= target.atLeast);
  const goal = !target ? 'none' : isCost ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  const figure = (value: number): string => value.toFixed(value < 100 ? 1 : 0);
  console.log(
    `| ${name} | ${figure(ours)} | ${figure(theirs)} | ${ratio.toFixed(2)} | ${goal}${met ? '' : ', missed'} |`,
  );
}
