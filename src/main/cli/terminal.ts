import { fstatSync, writeFileSync } from 'node:fs';

export const BAD_INPUT = 2;
const STDOUT = 1;

/** File names come from other people's zips, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');

/** A message, on stderr. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** A line of a result, on stdout. */
export function report(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

export function reportJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function writeStdout(bytes: Uint8Array): void {
  // Node's stream takes a short write to a file, as on a full disk, for success.
  if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, bytes);
  else process.stdout.write(bytes);
}

/** Rewrites one line on a terminal, and says nothing elsewhere. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${printable(text)}`);
}
