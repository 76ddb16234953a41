import type { Answer, Trace, Verdict } from '../../shared/answer';
import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import type { Input } from './input';
import { toUtf8 } from './text/decode';

export interface Verified {
  readonly output: Uint8Array;
  readonly verdict: Verdict;
  explain(): Answer;
}

/** The only way to an output: the bytes have passed the problem's checker. */
export function solveVerified({ problem, board }: Input): Verified {
  const solution = problem.solve(board);
  const output = problem.print(board, solution);
  const verdict = problem.check(board, output, () => solution);
  if (verdict.outcome !== 'accepted') throw new Refusal(phrase('notVerified', verdict.reason));
  return { output, verdict, explain: () => problem.explain(board, solution) };
}

export function checkOutput({ problem, board }: Input, output: Uint8Array): Verdict {
  return problem.check(board, toUtf8(output), () => problem.solve(board));
}

export function traceOutput({ problem, board }: Input, output: Uint8Array): Trace {
  return problem.trace(board, toUtf8(output));
}
