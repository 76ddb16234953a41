import { fstatSync, writeFileSync } from 'node:fs';
import { faultOf } from '../../shared/fault';

export const BAD_INPUT = 2;
const STDOUT = 1;

/** File names come from other people's zips, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');

/** Node takes milliseconds to set a standard stream up, so that waits until there is something to write. */
export function stream(name: 'stdout' | 'stderr'): NodeJS.WriteStream {
  if (!process[name].listeners('error').includes(onStreamError)) process[name].on('error', onStreamError);
  return process[name];
}

/** A reader that has seen enough, such as `head`, is no error, and leaves the exit status as it would have been. */
function onStreamError(this: NodeJS.WriteStream, error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || this === process.stderr) return;
  void complain(error).then(() => process.exit(BAD_INPUT));
}

/** The messages take a tenth of a short run to load, so that waits too. */
export async function complain(error: unknown): Promise<void> {
  const { sayFault } = await import('../../shared/say');
  tell(`boardbench: ${sayFault(faultOf(error))}`);
}

/** A message, on stderr. */
export function tell(message: string): void {
  stream('stderr').write(`${printable(message)}\n`);
}

/** A line of a result, on stdout. */
export function report(line: string): void {
  stream('stdout').write(`${printable(line)}\n`);
}

export function reportJson(value: object): void {
  stream('stdout').write(`${JSON.stringify(value, null, 2)}\n`);
}

export function writeStdout(bytes: Uint8Array): void {
  // Node's stream takes a short write to a file, as on a full disk, for success.
  if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, bytes);
  else stream('stdout').write(bytes);
}

/** Rewrites one line on a terminal, and says nothing elsewhere. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) stream('stderr').write(`\r\x1b[K${printable(text)}`);
}
