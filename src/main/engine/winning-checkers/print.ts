import { columnStep, rowOf, rowStep, sizeOf, type Board } from '../../../shared/board';
import { encode, LF, SPACE, viewOf, ZERO } from '../text/scan';
import type { Evidence } from './evidence';

/** The digits of 1 to `size` as little-endian words; four are enough for the largest board. */
function numerals(size: number): { digits: Int32Array; lengths: Uint8Array } {
  const digits = new Int32Array(size);
  const lengths = new Uint8Array(size);
  for (let index = 0; index < size; index++) {
    for (let rest = index + 1; rest > 0; rest = Math.floor(rest / 10)) {
      digits[index] = (digits[index] << 8) | (ZERO + (rest % 10));
      lengths[index]++;
    }
  }
  return { digits, lengths };
}

export function printEvidence(board: Board, evidence: Evidence): Uint8Array {
  if (evidence.kind === 'proof') return encode('impossible\n');
  const { start, jumps } = evidence;
  const size = sizeOf(board);
  const { digits, lengths } = numerals(size);
  const output = new Uint8Array((jumps.length + 1) * 2 * (lengths[size - 1] + 1) + 3);
  const words = viewOf(output);
  let row = rowOf(start, size);
  let column = start % size;
  let at = 0;
  for (let jump = 0; ; jump++) {
    words.setInt32(at, digits[row], true);
    at += lengths[row];
    output[at++] = SPACE;
    words.setInt32(at, digits[column], true);
    at += lengths[column];
    output[at++] = LF;
    if (jump === jumps.length) return output.subarray(0, at);
    row += 2 * rowStep(jumps[jump]);
    column += 2 * columnStep(jumps[jump]);
  }
}
