import { Buffer } from 'node:buffer';
import type { Board } from '../../../shared/board';

/** `indexOf`, by way of Buffer, whose search is some thirty times as fast on a large board. */
export const findCell = (board: Board, cell: number): number =>
  Buffer.from(board.buffer, board.byteOffset, board.length).indexOf(cell);
