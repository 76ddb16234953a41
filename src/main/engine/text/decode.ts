import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Buffer, isAscii } from 'node:buffer';
import { SPACE } from './scan';

const CTRL_Z = 0x1a;

/** A file's text, as its byte-order mark says. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** The readers scan UTF-8 bytes, which ASCII already is. */
export const toUtf8 = (bytes: Uint8Array): Uint8Array =>
  isAscii(bytes) ? bytes : Buffer.from(decode(bytes));

/** An input's text without what web pages and DOS editors add to it. */
export function inputText(bytes: Uint8Array): Uint8Array {
  const utf8 = toUtf8(bytes);
  const text = isAscii(utf8) ? utf8 : narrowSpaces(utf8);
  const last = text.findLastIndex((byte) => byte > SPACE || byte === CTRL_Z || byte === 0);
  // One class of array keeps the readers' loops monomorphic.
  return new Uint8Array(text.buffer, text.byteOffset, text[last] === CTRL_Z ? last : text.length);
}

/** Turns no-break and full-width spaces into plain ones, in place: a string replace needs ten times the memory. */
function narrowSpaces(text: Uint8Array): Uint8Array {
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const noBreak = text[at] === 0xc2 && text[at + 1] === 0xa0;
    const fullWidth = text[at] === 0xe3 && text[at + 1] === 0x80 && text[at + 2] === 0x80;
    text[length++] = noBreak || fullWidth ? SPACE : text[at];
    at += noBreak ? 1 : fullWidth ? 2 : 0;
  }
  return text.subarray(0, length);
}
