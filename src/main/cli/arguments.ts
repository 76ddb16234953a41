import { Option } from 'commander';
import { fstatSync, readFileSync } from 'node:fs';
import { inFile } from '../../shared/fault';
import { readInput, type Input } from '../engine/input';
import { problems } from '../engine/registry';
import { collect, readBounded, requireFileSize } from '../files/read';

export const STANDARD_STREAM = '-';
const STDIN = 0;

export const problemIds = problems.map(({ info }) => info.id);

export const problemOption = (help = 'read the input as this problem, instead of recognising it'): Option =>
  new Option('--problem <id>', help).choices(problemIds);

export async function readArgument(path: string): Promise<Uint8Array> {
  if (path !== STANDARD_STREAM) return readBounded(path);
  const stats = fstatSync(STDIN);
  requireFileSize(stats.size, 'stdin');
  return stats.isFile() ? readFileSync(STDIN) : collect(process.stdin);
}

export async function readInputArgument(path: string, problemId?: string): Promise<Input> {
  try {
    return readInput(await readArgument(path), problemId);
  } catch (error) {
    throw inFile(path === STANDARD_STREAM ? 'stdin' : path, error);
  }
}
