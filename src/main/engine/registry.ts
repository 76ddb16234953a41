import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { chessboardDistance } from './chessboard-distance';
import { knightMoves } from './knight-moves';
import type { Problem } from './problem';
import { winningCheckers } from './winning-checkers';

export const problems: readonly Problem[] = [winningCheckers, knightMoves, chessboardDistance];

export function problemById(id: string): Problem {
  const problem = problems.find(({ info }) => info.id === id);
  if (problem) return problem;
  throw new Refusal(phrase('unknownProblem', id, problems.map(({ info }) => info.id).join(', ')));
}
