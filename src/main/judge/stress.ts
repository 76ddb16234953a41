import { pMapIterable } from 'p-map';
import type { Board } from '../../shared/board';
import type { Counterexample, StressOptions, StressResult } from '../../shared/judging';
import { MIB } from '../../shared/limits';
import { phrase, type Phrase } from '../../shared/phrase';
import { Random } from '../engine/random';
import { solveVerified, traceOutput } from '../engine/verify';
import type { Workshop } from '../engine/workshop';
import { RUNS_AT_ONCE, type Attempt, type Program } from './program';

/** How many fresh small cases are made. A count, not a time, so that the seed repeats the run. */
const FRESH_CASES = 400;
const LEAST_SHRINK_SECONDS = 60;

type OnStatus = (status: Phrase) => void;

/** Hunts for an input on which the program fails, and shrinks it. */
export async function stress(
  program: Program,
  { seed, seconds }: StressOptions,
  onStatus: OnStatus,
): Promise<StressResult> {
  const workshop = await program.problem.workshop();
  let cases = 0;
  for await (const attempt of attempts(program, workshop.stressCases(new Random(seed)), deadline(seconds))) {
    cases++;
    if (attempt.result.verdict === 'AC' || (await wasBadLuck(program, attempt))) {
      onStatus(phrase('hunting', cases));
      continue;
    }
    const shrinker = new Shrinker(
      program,
      workshop,
      attempt,
      deadline(Math.max(seconds, LEAST_SHRINK_SECONDS)),
      onStatus,
    );
    return { cases, counterexample: await shrinker.run(new Random(seed + 1)) };
  }
  return { cases };
}

function deadline(seconds: number): () => boolean {
  const end = performance.now() + 1000 * seconds;
  return () => performance.now() > end;
}

/** Runs several boards at once, but gives the attempts in order: which comes first must not depend on timing. */
function attempts(program: Program, boards: Iterable<Board>, isOver: () => boolean): AsyncIterable<Attempt> {
  function* untilOver(): Generator<Board> {
    for (const board of boards) {
      if (isOver()) return;
      yield board;
    }
  }
  return pMapIterable(untilOver(), program.attempt, {
    concurrency: RUNS_AT_ONCE,
    backpressure: 2 * RUNS_AT_ONCE,
  });
}

/** A busy machine can hold up a right program once. */
async function wasBadLuck(program: Program, { board, result }: Attempt): Promise<boolean> {
  return result.verdict === 'TLE' && (await program.attempt(board)).result.verdict === 'AC';
}

class Shrinker {
  constructor(
    private readonly program: Program,
    private readonly workshop: Workshop,
    private smallest: Attempt,
    private readonly isOver: () => boolean,
    private readonly onStatus: OnStatus,
  ) {}

  async run(random: Random): Promise<Counterexample> {
    // Shrinking alone gets stuck, so it starts from the smallest failure that a look among fresh cases finds.
    await this.adopt(this.freshCases(random));
    while (await this.adopt(this.workshop.shrinkSteps(this.smallest.board)));
    return this.describe();
  }

  /** The lightest first, and only those lighter than the failure in hand. */
  private freshCases(random: Random): Board[] {
    const { workshop, smallest } = this;
    const boards: Board[] = [];
    for (const board of workshop.casesBelow(smallest.board, random))
      if (boards.push(board) === FRESH_CASES) break;
    return boards
      .filter((board) => workshop.weight(board) < workshop.weight(smallest.board))
      .sort((one, other) => workshop.weight(one) - workshop.weight(other));
  }

  /** Takes the first of the boards that fails in the same way, and says whether there was one. */
  private async adopt(boards: Iterable<Board>): Promise<boolean> {
    const { verdict, fault } = this.smallest.result;
    this.onStatus(phrase('shrinking', this.program.problem.size(this.smallest.board)));
    for await (const attempt of attempts(this.program, boards, this.isOver)) {
      if (attempt.result.verdict !== verdict || attempt.result.fault?.reason.code !== fault?.reason.code)
        continue;
      if (await wasBadLuck(this.program, attempt)) continue;
      this.smallest = attempt;
      return true;
    }
    return false;
  }

  private describe(): Counterexample {
    const { problem } = this.program;
    const { board, result, output } = this.smallest;
    const verified = solveVerified({ problem, board });
    return {
      problemId: problem.info.id,
      board,
      input: problem.write(board),
      expected: verified.output,
      output: new Uint8Array(output.subarray(0, MIB)),
      answer: verified.explain(),
      trace: traceOutput({ problem, board }, output),
      result,
      minimal: !this.isOver(),
    };
  }
}
