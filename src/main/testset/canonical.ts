import { isAscii } from 'node:buffer';
import { CR, LF, SPACE, TAB, viewOf } from '../engine/text/scan';

/** ASCII with single spaces between words and a line feed after each line, and nothing else. */
export function isCanonicalText(bytes: Uint8Array): boolean {
  if (bytes.length === 0) return true;
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!isAscii(text) || text.includes(CR) || text.includes(TAB)) return false;
  return text[0] > SPACE && text.at(-1) === LF && !hasTwoSpacesInARow(text);
}

/** Four bytes at a time, overlapping by one. Adding 0x5f sets the top bit of every ASCII byte above a space. */
function hasTwoSpacesInARow(text: Uint8Array): boolean {
  const words = viewOf(text);
  let at = 0;
  for (; at + 4 <= text.length; at += 3) {
    const spaces = ~(words.getInt32(at, true) + 0x5f5f5f5f) & 0x80808080;
    if (spaces & (spaces >>> 8)) return true;
  }
  for (; at + 1 < text.length; at++) if (text[at] <= SPACE && text[at + 1] <= SPACE) return true;
  return false;
}
