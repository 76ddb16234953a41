import { InvalidArgumentError, Option } from 'commander';
import { fstatSync, readFileSync } from 'node:fs';
import { inFile } from '../../shared/fault';
import { MAX_MEMORY_LIMIT_MIB, MAX_SEED, MAX_TIME_LIMIT_MS } from '../../shared/limits';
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

/** A parser for an option that takes a whole number. */
export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same tests').argParser(wholeNumber(0, MAX_SEED));

export const timeLimitOption = (): Option =>
  new Option('--time-limit <ms>', "in place of the contest's").argParser(wholeNumber(1, MAX_TIME_LIMIT_MS));

export const memoryLimitOption = (): Option =>
  new Option('--memory-limit <mib>', "in place of the contest's").argParser(
    wholeNumber(1, MAX_MEMORY_LIMIT_MIB),
  );
