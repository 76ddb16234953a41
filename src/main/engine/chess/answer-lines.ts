import { CHESS_PAIRS, CHESS_SQUARES } from '../../../shared/board';
import { LF, viewOf } from '../text/scan';

/** How a problem words one answer, given the fewest moves of each of its pieces. */
export interface LineFormat {
  write(from: number, to: number, moves: number[]): string;
  /** Any line that parses as an answer, right or wrong. */
  readonly pattern: RegExp;
}

const LONGEST_LINE = 64;

/** The output line for each pair of squares as bytes, line feed included, worded when first asked for. */
export class AnswerLines {
  private readonly bytes = new Uint8Array(CHESS_PAIRS * LONGEST_LINE);
  private readonly words = viewOf(this.bytes);
  private readonly starts = new Int32Array(CHESS_PAIRS);
  private readonly lengths = new Uint8Array(CHESS_PAIRS);
  private used = 0;

  constructor(readonly lineFor: (from: number, to: number) => string) {}

  lengthOf(pair: number): number {
    return this.lengths[pair] || this.learn(pair);
  }

  /** Copies whole words, so `output` needs three bytes to spare. */
  copy(pair: number, output: DataView, at: number): number {
    const length = this.lengthOf(pair);
    const start = this.starts[pair];
    for (let offset = 0; offset < length; offset += 4) {
      output.setInt32(at + offset, this.words.getInt32(start + offset, true), true);
    }
    return at + length;
  }

  /** Whether the line, without its line feed, stands at `at`. The last word overlaps the one before. */
  standsAt(pair: number, output: DataView, at: number): boolean {
    const last = this.lengthOf(pair) - 1 - 4;
    const start = this.starts[pair];
    if (last < 0)
      return this.bytes
        .subarray(start, start + last + 4)
        .every((byte, i) => output.getUint8(at + i) === byte);
    let difference = output.getInt32(at + last, true) ^ this.words.getInt32(start + last, true);
    for (let offset = 0; offset < last; offset += 4) {
      difference |= output.getInt32(at + offset, true) ^ this.words.getInt32(start + offset, true);
    }
    return difference === 0;
  }

  private learn(pair: number): number {
    const line = this.lineFor(Math.floor(pair / CHESS_SQUARES), pair % CHESS_SQUARES);
    this.starts[pair] = this.used;
    for (let index = 0; index < line.length; index++) this.bytes[this.used++] = line.charCodeAt(index);
    this.bytes[this.used++] = LF;
    return (this.lengths[pair] = line.length + 1);
  }
}
