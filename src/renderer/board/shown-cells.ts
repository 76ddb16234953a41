import { EMPTY, sizeOf, type Board } from '../../shared/board';
import type { RouteIndex } from './route-index';

/** A piece that a replay has taken. Like the board's own cells it is one bit, so that blocks can hold several. */
export const CAPTURED = 4;
const COARSEST = 32;

export interface Level {
  readonly width: number;
  readonly cells: Uint8Array;
}

/**
 * A board as it is on screen, part of a route played. Level 0 is its cells; in each further level a cell is a
 * block of four from the one before. A frame reads the level that suits its zoom, and so costs the same at any N.
 */
export class ShownCells {
  readonly size: number;
  readonly levels: Level[] = [];
  private played?: { route: RouteIndex; step: number };

  constructor(readonly board: Board) {
    this.size = sizeOf(board);
    this.levels.push({ width: this.size, cells: board.slice() });
    for (let level = this.levels[0]; level.width > COARSEST;) this.levels.push((level = coarser(level)));
  }

  /** The board has changed between these squares. */
  refresh(start: number, end: number): void {
    this.playTo(undefined, 0);
    for (let square = start; square < end; square++) this.set(square, this.board[square]);
  }

  /** Takes or puts back only the pieces between the last step shown and this one. */
  playTo(route: RouteIndex | undefined, step: number): void {
    const { board, played } = this;
    if (played && played.route !== route) this.playTo(played.route, 0);
    if (!route) return;
    const shown = this.played?.step ?? 0;
    const isForward = step > shown;
    route.forEach(Math.min(shown, step), Math.max(shown, step), (from, to) => {
      const over = (from + to) >> 1;
      this.set(over, isForward ? CAPTURED : board[over]);
    });
    this.set(route.route.start, step > 0 ? EMPTY : board[route.route.start]);
    this.played = step > 0 ? { route, step } : undefined;
  }

  private set(square: number, value: number): void {
    const { levels, size } = this;
    if (levels[0].cells[square] === value) return;
    levels[0].cells[square] = value;
    let row = Math.floor(square / size);
    let column = square - row * size;
    for (let index = 1; index < levels.length; index++) {
      row >>= 1;
      column >>= 1;
      const { width, cells } = levels[index];
      const block = blockOf(levels[index - 1], row, column);
      if (cells[row * width + column] === block) return;
      cells[row * width + column] = block;
    }
  }
}

function blockOf({ width, cells }: Level, row: number, column: number): number {
  const at = 2 * (row * width + column);
  const right = 2 * column + 1 < width ? 1 : 0;
  const down = 2 * row + 1 < width ? width : 0;
  return cells[at] | cells[at + right] | cells[at + down] | cells[at + down + right];
}

function coarser(level: Level): Level {
  const width = Math.ceil(level.width / 2);
  const cells = new Uint8Array(width * width);
  for (let row = 0; row < width; row++) {
    for (let column = 0; column < width; column++) cells[row * width + column] = blockOf(level, row, column);
  }
  return { width, cells };
}
