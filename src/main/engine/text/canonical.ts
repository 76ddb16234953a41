import { Buffer, isAscii } from 'node:buffer';

/** ASCII with single spaces between words and a line feed after each line, and nothing else. */
export function isCanonicalText(bytes: Uint8Array): boolean {
  if (!isAscii(bytes)) return false;
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  return text === '' || (text.endsWith('\n') && !/^\s|[\r\t]|\s\s/.test(text));
}
