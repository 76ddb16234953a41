import type { Answer, Trace } from '../shared/answer';
import type { Board } from '../shared/board';

/** A board with what is to be seen on it: its answer or, if there is a trace, someone's output. */
export interface Exhibit {
  readonly board: Board;
  readonly answer?: Answer;
  readonly trace?: Trace;
  /** Which query, piece or reason is chosen, where there are several. */
  readonly query?: number;
  readonly piece?: number;
  readonly reason?: number;
}
