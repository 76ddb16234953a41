import { pairOf } from './board';
import type { Fault } from './fault';
import type { Phrase } from './phrase';

/** A king's jumps, each as one of the four directions. */
export interface Route {
  readonly kind: 'route';
  readonly start: number;
  readonly jumps: Uint8Array;
}

/** One reason why a board cannot be won, with the squares that show it. */
export interface Reason {
  readonly scope: Phrase;
  readonly text: Phrase;
  readonly squares: readonly number[];
}

export type ChessPiece = 'king' | 'queen' | 'rook' | 'bishop' | 'knight';
export const UNREACHABLE = 255;

/** One piece's shortest paths between all squares. Both tables are indexed by `pairOf(from, to)`. */
export interface Atlas {
  readonly piece: ChessPiece;
  readonly moves: Uint8Array;
  /** The square before `to` on a shortest path. */
  readonly previous: Uint8Array;
}

/** The squares of a shortest path, both ends included; none where the piece cannot arrive. */
export function shortestPath({ moves, previous }: Atlas, from: number, to: number): number[] {
  if (moves[pairOf(from, to)] === UNREACHABLE) return [];
  const path = [to];
  while (path[0] !== from) path.unshift(previous[pairOf(from, path[0])]);
  return path;
}

/** What there is to see of an answer. Reasons come with the most telling first. */
type Picture = Route | { kind: 'proof'; reasons: Reason[] } | { kind: 'paths'; atlases: readonly Atlas[] };

export interface Answer {
  readonly summary: Phrase;
  readonly detail?: Phrase;
  /** Whether every right output is the same, so that a judge can simply compare files. */
  readonly unique: boolean;
  readonly picture: Picture;
}

/** A checker's word on an output. `malformed` means that it does not parse. */
export interface Verdict extends Fault {
  readonly outcome: 'accepted' | 'wrong' | 'malformed';
}

/** Someone's output as far as it is legal, for showing on the board. */
export interface Trace {
  readonly route?: Route;
  /** Where the first illegal move goes, or else a square that shows what is wrong. */
  readonly badSquare?: number;
  readonly isMove?: boolean;
  /** The first query with a wrong answer. */
  readonly badQuery?: number;
}
