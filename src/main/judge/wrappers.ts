import { spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import type { Limits } from './limits';
import type { Usage } from './processes';
import type { Ending } from './scratch';
import { findTool } from './tools';

/** Node can neither set a child's stack nor learn its peak memory. Where these tools work, they do it. */
export class Wrappers {
  private readonly time?: string[];
  private readonly prlimit?: string[];

  constructor({ stackKib, clockMs }: Limits) {
    this.time = working(['time', 'gtime'], ['-f', '%U %S %M']);
    // This CPU limit only matters if Boardbench itself is killed: it is far above the judged one.
    const cpuSeconds = Math.ceil(clockMs / 1000) + 10;
    this.prlimit = working(['prlimit'], [`--stack=${stackKib * 1024}:`, '--core=0', `--cpu=${cpuSeconds}:`]);
  }

  wrap(command: readonly string[], reportPath: string, mostOutput: number): string[] {
    return [
      ...(this.time ? [...this.time, '-o', reportPath] : []),
      // One byte more shows that the program wanted more.
      ...(this.prlimit ? [...this.prlimit, `--fsize=${mostOutput + 1}:`, '--'] : []),
      ...command,
    ];
  }
}

function working(names: string[], args: string[]): string[] | undefined {
  if (process.platform === 'win32') return undefined;
  const paths = names.flatMap((name) => findTool(name) ?? []);
  const path = paths.find((candidate) => spawnSync(candidate, [...args, '/bin/sh', '-c', ':']).status === 0);
  return path === undefined ? undefined : [path, ...args];
}

/** Reads what GNU time wrote. It exits with a code of its own for a program that died of a signal. */
export function readTimeReport(report: string, ending: Ending): { usage?: Usage; ending: Ending } {
  const figures = /^([\d.]+) ([\d.]+) (\d+)$/m.exec(report)?.slice(1).map(Number);
  if (!figures) return { ending };
  const [user, system, memoryKib] = figures;
  const usage = { cpuMs: Math.round(1000 * (user + system)), memoryKib };
  const number = /^\D+ signal (\d+)$/m.exec(report)?.[1];
  if (number === undefined) return { usage, ending };
  const signal = Object.entries(constants.signals).find(([, each]) => each === Number(number))?.[0] ?? number;
  return { usage, ending: { ...ending, exitCode: undefined, signal } };
}

/** A wrapper, or `env` in a `#!` line, exits with 126 or 127 and says why when it cannot start the program. */
export function requireStarted(stderr: string, exitCode?: number): void {
  if (exitCode !== 126 && exitCode !== 127) return;
  const cause = /^(?:\S*\/)?(?:env|prlimit|g?time): .*/.exec(stderr)?.[0];
  if (cause) throw new Refusal(phrase('neverStarted', cause));
}
