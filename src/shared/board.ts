/**
 * A test's input as plain bytes. Its layout depends on the kind of board:
 *
 * - `checkers`: N×N cells, row by row, each EMPTY, PIECE or KING.
 * - `queries`: two squares of an 8×8 board for each query, start then target.
 *
 * A square is `row * size + column`, counted from the top left and from 0.
 */
export type Board = Uint8Array;
export type BoardKind = 'checkers' | 'queries';

export const EMPTY = 0;
export const PIECE = 1;
export const KING = 2;

/** How a file writes a light square, and a dark one by its cell. */
export const LIGHT_LETTER = '-';
export const DARK_LETTERS = '+oK';

export const sizeOf = (board: Board): number => Math.sqrt(board.length);
export const rowOf = (square: number, size: number): number => Math.floor(square / size);
export const isDark = (row: number, column: number): boolean => ((row + column) & 1) === 1;

/** A checkers square as an output names it: `8 3`. */
export const cellName = (square: number, size: number): string =>
  `${rowOf(square, size) + 1} ${(square % size) + 1}`;

/** The four diagonal directions, numbered in the order of the squares they lead to. */
export const rowStep = (direction: number): number => (direction & 2) - 1;
export const columnStep = (direction: number): number => (direction & 1) * 2 - 1;

/** How far one step in each direction moves a square's number. */
export const diagonalSteps = (size: number): Int32Array =>
  Int32Array.of(-size - 1, -size + 1, size - 1, size + 1);

export const CHESS_SIZE = 8;
export const CHESS_SQUARES = 64;
export const CHESS_PAIRS = 4096;

export const queryCount = (board: Board): number => board.length / 2;
export const pairOf = (from: number, to: number): number => from * CHESS_SQUARES + to;

export const rowsApart = (from: number, to: number): number => Math.abs((from >> 3) - (to >> 3));
export const columnsApart = (from: number, to: number): number => Math.abs((from & 7) - (to & 7));
export const isCorner = (square: number): boolean => (square >> 3) % 7 === 0 && (square & 7) % 7 === 0;

/** A chess square in algebraic notation: `e4`. */
export const squareName = (square: number): string => 'abcdefgh'[square & 7] + (CHESS_SIZE - (square >> 3));

export const SQUARE_NAMES: readonly string[] = Array.from({ length: CHESS_SQUARES }, (_, square) =>
  squareName(square),
);
