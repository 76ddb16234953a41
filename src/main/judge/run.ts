import { closeSync, mkdirSync, openSync, readFileSync, readSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../engine/text/decode';
import type { Limits } from './limits';
import { usageOf, type Usage } from './processes';
import { removeFolder, type Ending, type Scratch } from './scratch';
import { readTimeReport, type Wrappers } from './wrappers';

const KEPT_BYTES = 16 * 1024;
export const CLOCK_FACTOR = 3;

export interface RunSetup {
  readonly command: readonly string[];
  readonly stem: string;
  readonly limits: Limits;
  readonly scratch: Scratch;
  readonly wrappers: Wrappers;
}

/** What happened, before anyone says what it means. */
export interface RawRun extends Ending {
  /** Missing where it cannot be measured. */
  readonly usage?: Usage;
  /** Missing if there was too much. */
  readonly output?: Uint8Array;
  readonly stderr: string;
}

function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : 0;
}

export function beginningOf(path: string): string {
  if (sizeOf(path) === 0) return '';
  const bytes = Buffer.alloc(KEPT_BYTES);
  const file = openSync(path, 'r');
  try {
    return decode(bytes.subarray(0, readSync(file, bytes)));
  } finally {
    closeSync(file);
  }
}

/**
 * Runs the program once, in a folder of its own, with the input both on stdin and as `stem.in`. The streams are
 * files: a pipe would block a program that never reads, and stay open in any child that it leaves behind.
 */
export async function runOnce(
  { command, stem, limits, scratch, wrappers }: RunSetup,
  input: Uint8Array,
  mostOutput: number,
): Promise<RawRun> {
  const folder = scratch.newFolder();
  const cwd = join(folder, 'work');
  const [stdout, stderr, timeReport] = ['stdout', 'stderr', 'time'].map((name) => join(folder, name));
  const [inputFile, outputFile] = ['in', 'out'].map((extension) => join(cwd, `${stem}.${extension}`));
  const streams: number[] = [];
  try {
    mkdirSync(cwd);
    writeFileSync(inputFile, input);
    streams.push(openSync(inputFile, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w'));

    const floods = (): boolean => [stdout, stderr, outputFile].some((path) => sizeOf(path) > mostOutput);
    let usageWhenStopped: Usage | undefined;
    const ended = await scratch.execute(wrappers.wrap(command, timeReport), cwd, streams, (pid, clockMs) => {
      const usage = usageOf(pid);
      const overUse =
        usage !== undefined && (usage.cpuMs > limits.timeMs || usage.memoryKib > limits.memoryKib);
      const stop = overUse || clockMs > CLOCK_FACTOR * limits.timeMs || floods();
      if (stop) usageWhenStopped ??= usage;
      return stop;
    });

    const { usage = usageWhenStopped, ending } = readTimeReport(beginningOf(timeReport), ended);
    const written = sizeOf(outputFile) > 0 ? outputFile : stdout;
    const output = floods() ? undefined : sizeOf(written) > 0 ? readFileSync(written) : new Uint8Array();
    return { ...ending, usage, output, stderr: beginningOf(stderr) };
  } finally {
    for (const stream of streams) closeSync(stream);
    removeFolder(folder);
  }
}
