import { spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import which from 'which';
import type { Limits } from './limits';
import type { Ending } from './scratch';
import type { Usage } from './processes';

/** Node can neither set a child's stack nor learn its peak memory. Where these tools work, they do it. */
export class Wrappers {
  private readonly time: string[];
  private readonly prlimit: string[];

  constructor({ stackKib, timeMs }: Limits) {
    this.time = working(['time', 'gtime'], ['-f', '%U %S %M']);
    // The CPU limit only matters if Boardbench itself is killed: it is far above the judged one.
    const cpuSeconds = 10 * Math.ceil(timeMs / 1000) + 10;
    this.prlimit = working(
      ['prlimit'],
      [`--stack=${stackKib * 1024}:`, '--core=0', `--cpu=${cpuSeconds}`, '--'],
    );
  }

  wrap(command: readonly string[], reportPath: string): string[] {
    return [...(this.time.length > 0 ? [...this.time, '-o', reportPath] : []), ...this.prlimit, ...command];
  }
}

function working(names: string[], args: string[]): string[] {
  if (process.platform === 'win32') return [];
  const paths = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  const path = paths.find((candidate) => spawnSync(candidate, [...args, 'true']).status === 0);
  return path ? [path, ...args] : [];
}

/** Reads what GNU time wrote. It exits with a code of its own for a program that died of a signal. */
export function readTimeReport(report: string, ending: Ending): { usage?: Usage; ending: Ending } {
  const figures = /^([\d.]+) ([\d.]+) (\d+)$/m.exec(report)?.slice(1).map(Number);
  if (!figures) return { ending };
  const [user, system, memoryKib] = figures;
  const number = Number(/^\D+ signal (\d+)$/m.exec(report)?.[1]);
  const signal = Object.entries(constants.signals).find(([, each]) => each === number)?.[0];
  return {
    usage: { cpuMs: Math.round(1000 * (user + system)), memoryKib },
    ending: signal ? { signal, clockMs: ending.clockMs } : ending,
  };
}
