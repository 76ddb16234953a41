import { isAbsolute, posix } from 'node:path';
import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { executableAt } from './tools';
import { fileSize, readPart } from './written';

/** As much of a `#!` line as Linux reads. */
const LINE_BYTES = 256;

/** Empty if the file has no `#!` line. */
function firstLine(path: string): string {
  try {
    return fileSize(path)
      ? (/^\ufeff?#![^\n]*/.exec(readPart(path, 0, LINE_BYTES).toString())?.[0] ?? '')
      : '';
  } catch {
    // An executable need not be readable.
    return '';
  }
}

const wordsOf = (line: string): string[] => line.slice('#!'.length).trim().split(/\s+/);

/** The name of the program that a script's `#!` line leads to, through `env` if need be. */
export function interpreterOf(path: string): string {
  const names = wordsOf(firstLine(path))
    .filter((word) => !/^-|=/.test(word))
    .map((word) => posix.basename(word));
  return names.find((name) => name !== 'env') ?? '';
}

/** The system's own words for these faults blame the script for not existing. */
export function requireUsableFirstLine(path: string): void {
  const line = firstLine(path);
  if (line.startsWith('\ufeff') || line.endsWith('\r'))
    throw new Refusal(phrase('scriptFromWindows'), { file: path });
  const [interpreter] = wordsOf(line);
  if (isAbsolute(interpreter) && !executableAt(interpreter))
    throw new Refusal(phrase('missingInterpreter', interpreter), { file: path });
}
