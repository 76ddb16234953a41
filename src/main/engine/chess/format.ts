import { queryCount, SQUARE_NAMES, type Board } from '../../../shared/board';
import { MAX_QUERIES } from '../../../shared/limits';
import { phrase } from '../../../shared/phrase';
import { expectedAt, refusalAt } from '../text/locate';
import { encode, endOfToken, isSpace, LF, skipBlanks, skipSpace, SPACE, wholeNumberAt } from '../text/scan';

const LETTER_A = 0x61;
const DIGIT_8 = 0x38;
const LOWER_CASE = 0x20;

/** Reads pairs of squares up to the end of the text. */
export function readQueries(text: Uint8Array, start = 0): Board {
  const squares = new Uint8Array(2 * Math.min(Math.ceil(text.length / 6), MAX_QUERIES));
  let length = 0;
  for (let at = skipSpace(text, start); at < text.length; at = skipSpace(text, at + 3)) {
    if (length === 2 * MAX_QUERIES) throw refusalAt(text, at, phrase('tooManyQueries', MAX_QUERIES));
    squares[length++] = squareAt(text, at);
    at = skipBlanks(text, at + 2);
    squares[length++] = squareAt(text, at);
  }
  return squares.subarray(0, length);
}

/** The same, after a count that must agree. */
export function readCountedQueries(text: Uint8Array): Board {
  const start = skipSpace(text, 0);
  const count = wholeNumberAt(text, start);
  if (count === undefined) throw expectedAt(text, start, phrase('aQueryCount'));
  if (count > MAX_QUERIES) throw refusalAt(text, start, phrase('tooManyQueries', MAX_QUERIES));
  const board = readQueries(text, endOfToken(text, start));
  if (queryCount(board) !== count)
    throw refusalAt(text, start, phrase('countDisagrees', count, queryCount(board)));
  return board;
}

function squareAt(text: Uint8Array, at: number): number {
  const column = (text[at] | LOWER_CASE) - LETTER_A;
  const row = DIGIT_8 - text[at + 1];
  const endsHere = at + 2 < text.length ? isSpace(text[at + 2]) : at + 2 === text.length;
  if ((row | column) >>> 3 !== 0 || !endsHere) throw expectedAt(text, at, phrase('aSquare'));
  return (row << 3) | column;
}

export function writeQueries(board: Board, heading = ''): Uint8Array {
  const names = encode(SQUARE_NAMES.join(''));
  const text = new Uint8Array(heading.length + 3 * board.length);
  text.set(encode(heading));
  for (let index = 0, at = heading.length; index < board.length; index++) {
    text[at++] = names[2 * board[index]];
    text[at++] = names[2 * board[index] + 1];
    text[at++] = index % 2 === 0 ? SPACE : LF;
  }
  return text;
}
