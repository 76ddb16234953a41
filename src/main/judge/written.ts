import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { decode } from '../engine/text/decode';

const KEPT_BYTES = 16 * 1024;

/** The size of a file that a process may have written, if it is there. */
export function sizeOf(path: string): number | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : undefined;
}

/** As much of such a file as is worth showing. */
export function beginningOf(path: string): string {
  const size = sizeOf(path);
  if (!size) return '';
  const bytes = Buffer.alloc(Math.min(size, KEPT_BYTES));
  const file = openSync(path, 'r');
  try {
    return decode(bytes.subarray(0, readSync(file, bytes))).replaceAll('\r\n', '\n');
  } finally {
    closeSync(file);
  }
}
