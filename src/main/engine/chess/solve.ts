import { UNREACHABLE, type Atlas, type ChessPiece } from '../../../shared/answer';
import { CHESS_PAIRS, CHESS_SQUARES, pairOf, type Board } from '../../../shared/board';
import { viewOf } from '../text/scan';
import { AnswerLines, type LineFormat } from './answer-lines';

type Step = readonly [rows: number, columns: number];

const turns = (rows: number, columns: number): Step[] => [
  [rows, columns],
  [columns, -rows],
  [-rows, -columns],
  [-columns, rows],
];

const GAITS: Record<ChessPiece, { steps: Step[]; reach: number }> = {
  king: { steps: [...turns(1, 1), ...turns(0, 1)], reach: 1 },
  queen: { steps: [...turns(1, 1), ...turns(0, 1)], reach: 7 },
  rook: { steps: turns(0, 1), reach: 7 },
  bishop: { steps: turns(1, 1), reach: 7 },
  knight: { steps: [...turns(1, 2), ...turns(2, 1)], reach: 1 },
};

function destinations(piece: ChessPiece, square: number): number[] {
  const { steps, reach } = GAITS[piece];
  const squares: number[] = [];
  for (const step of steps) {
    for (let distance = 1; distance <= reach; distance++) {
      const row = (square >> 3) + distance * step[0];
      const column = (square & 7) + distance * step[1];
      if ((row | column) >>> 3 === 0) squares.push((row << 3) | column);
    }
  }
  return squares;
}

/** A breadth-first search from every square. */
function chart(piece: ChessPiece): Atlas {
  const neighbours = Array.from({ length: CHESS_SQUARES }, (_, square) => destinations(piece, square));
  const moves = new Uint8Array(CHESS_PAIRS).fill(UNREACHABLE);
  const previous = new Uint8Array(CHESS_PAIRS);
  for (let from = 0; from < CHESS_SQUARES; from++) {
    const row = pairOf(from, 0);
    const queue = [from];
    moves[row + from] = 0;
    for (let head = 0; head < queue.length && queue.length < CHESS_SQUARES; head++) {
      const at = queue[head];
      for (const to of neighbours[at]) {
        if (moves[row + to] !== UNREACHABLE) continue;
        moves[row + to] = moves[row + at] + 1;
        previous[row + to] = at;
        queue.push(to);
      }
    }
  }
  return { piece, moves, previous };
}

/** There are only 4,096 queries, so one solution serves every input. */
export interface ChessSolution {
  readonly atlases: readonly Atlas[];
  readonly lines: AnswerLines;
}

export function solveAllPairs(pieces: readonly ChessPiece[], write: LineFormat['write']): ChessSolution {
  const atlases = pieces.map(chart);
  const movesFor = (from: number, to: number): number[] =>
    atlases.map(({ moves }) => moves[pairOf(from, to)]);
  return { atlases, lines: new AnswerLines((from, to) => write(from, to, movesFor(from, to))) };
}

export function printAnswers(board: Board, { lines }: ChessSolution): Uint8Array {
  const length = outputLength(board, lines);
  const output = new Uint8Array(length + 3);
  const words = viewOf(output);
  for (let index = 0, at = 0; index < board.length; index += 2) {
    at = lines.copy(pairOf(board[index], board[index + 1]), words, at);
  }
  return output.subarray(0, length);
}

function outputLength(board: Board, lines: AnswerLines): number {
  let length = 0;
  for (let index = 0; index < board.length; index += 2)
    length += lines.lengthOf(pairOf(board[index], board[index + 1]));
  return length;
}
