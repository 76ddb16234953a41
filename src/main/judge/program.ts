import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import type { Board } from '../../shared/board';
import type { Fault } from '../../shared/fault';
import type { ChosenLimits, JudgeVerdict, RunResult } from '../../shared/judging';
import { MIB } from '../../shared/limits';
import { phrase, type Phrase } from '../../shared/phrase';
import type { Problem } from '../engine/problem';
import { checkOutput, solveVerified } from '../engine/verify';
import { build, executableCommand } from './build';
import { languageOf, type Language } from './languages';
import { limitsFor } from './limits';
import { CLOCK_FACTOR, runOnce, type RawRun, type RunSetup } from './run';
import { Scratch } from './scratch';
import { Wrappers } from './wrappers';

const OUTPUT_ALLOWANCE = 64 * MIB;
/** No right output is this many times as long as its input. */
const OUTPUT_GROWTH = 16;

/** How many runs go on at once. More would have them compete for memory and caches, and so slow each other. */
export const RUNS_AT_ONCE = Math.min(4, availableParallelism());

export interface ProgramRequest extends ChosenLimits {
  readonly path: string;
  readonly settingsFolder: string;
}

export interface Attempt {
  readonly board: Board;
  readonly result: RunResult;
  readonly output: Uint8Array;
}

/** The user's program, built and ready to be tried on boards. */
export interface Program {
  readonly problem: Problem;
  attempt(board: Board): Promise<Attempt>;
}

/** Builds a program for as long as `use` takes, and then leaves nothing of it behind. */
export async function withProgram<Result>(
  request: ProgramRequest,
  problem: Problem,
  signal: AbortSignal | undefined,
  use: (program: Program) => Promise<Result>,
): Promise<Result> {
  const { path, settingsFolder } = request;
  const language = await languageOf(extname(path).toLowerCase(), settingsFolder);
  const limits = limitsFor(problem.info, request, language);
  const scratch = new Scratch(signal);
  try {
    const command = language ? await build(path, language, limits, scratch) : await executableCommand(path);
    const setup = { command, stem: problem.info.stem, limits, scratch, wrappers: new Wrappers(limits) };
    return await use({ problem, attempt: (board) => attempt(setup, problem, board, language) });
  } finally {
    await scratch.close();
  }
}

async function attempt(
  setup: RunSetup,
  problem: Problem,
  board: Board,
  language?: Language,
): Promise<Attempt> {
  const input = problem.write(board);
  const isSmall = OUTPUT_GROWTH * input.length < OUTPUT_ALLOWANCE / 2;
  const mostOutput = Math.max(
    OUTPUT_ALLOWANCE,
    isSmall ? 0 : 2 * solveVerified({ problem, board }).output.length,
  );
  const run = await runOnce(setup, input, mostOutput);
  const { output = new Uint8Array(), usage, clockMs, exitCode, signal, stderr } = run;

  const checked = (): { verdict: JudgeVerdict; fault?: Fault } => {
    const { outcome, ...fault } = checkOutput({ problem, board }, output);
    return outcome === 'accepted' ? { verdict: 'AC' } : { verdict: outcome === 'wrong' ? 'WA' : 'PE', fault };
  };
  const judged = failureOf(run, setup, mostOutput, language) ?? checked();
  const timeMs = usage?.cpuMs ?? Math.round(clockMs);
  return {
    board,
    output,
    result: { ...judged, timeMs, memoryKib: usage?.memoryKib, exitCode, signal, stderr },
  };
}

/** What went wrong with the run itself, whatever it printed. */
function failureOf(
  run: RawRun,
  { limits }: RunSetup,
  mostOutput: number,
  language?: Language,
): { verdict: JudgeVerdict; fault: Fault } | undefined {
  const { usage, clockMs, exitCode = 0, signal } = run;
  const fail = (verdict: JudgeVerdict, reason: Phrase): ReturnType<typeof failureOf> => ({
    verdict,
    fault: { reason },
  });
  const heapFull = exitCode !== 0 && language?.outOfMemory?.test(run.stderr);
  const clockLimit = CLOCK_FACTOR * limits.timeMs;

  if (!run.output) return fail('OLE', phrase('printedTooMuch', Math.floor(mostOutput / MIB)));
  if (usage && (usage.memoryKib > limits.memoryKib || heapFull))
    return fail('MLE', phrase('usedTooMuchMemory', limits.memoryKib));
  if (usage && usage.cpuMs > limits.timeMs) return fail('TLE', phrase('usedTooMuchTime', limits.timeMs));
  if (clockMs > clockLimit && signal) return fail('TLE', phrase('ranTooLong', clockLimit));
  if (signal) return fail('RE', phrase('endedBySignal', signal));
  return exitCode === 0 ? undefined : fail('RE', phrase('exitedWith', exitCode));
}
