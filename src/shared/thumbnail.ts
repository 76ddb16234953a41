import { CHESS_SIZE, KING, PIECE, sizeOf, type Board, type BoardKind } from './board';

const WIDEST = 32;

/** A small square of cells that suggests a board: its blocks of cells, or where its first queries start and end. */
export function thumbnailOf(kind: BoardKind, board: Board): Uint8Array {
  if (kind === 'queries') {
    const cells = new Uint8Array(CHESS_SIZE * CHESS_SIZE);
    board
      .subarray(0, 2 * CHESS_SIZE)
      .forEach((square, index) => (cells[square] = index % 2 === 0 ? KING : PIECE));
    return cells;
  }
  const size = sizeOf(board);
  const width = Math.min(size, WIDEST);
  const cells = new Uint8Array(width * width);
  for (let row = 0; row < size; row++) {
    const start = Math.floor((row * width) / size) * width;
    for (let column = 0; column < size; column++) {
      const cell = board[row * size + column];
      if (cell) cells[start + Math.floor((column * width) / size)] |= cell;
    }
  }
  return cells;
}
