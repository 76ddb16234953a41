import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Linux counts CPU time in hundredths of a second. */
const TICK_MS = 10;

export interface Usage {
  readonly cpuMs: number;
  readonly memoryKib: number;
}

/** Empty for a process that has ended meanwhile, or that belongs to someone else. */
function procFile(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

function family(pid: number): number[] {
  const children = procFile(pid, `task/${pid}/children`).split(' ').filter(Boolean);
  return [pid, ...children.flatMap((child) => family(Number(child)))];
}

/** The CPU time of a running process and its descendants, and the peak memory of the largest. Linux only. */
export function usageOf(root: number): Usage | undefined {
  if (process.platform !== 'linux') return undefined;
  let ticks = 0;
  let memoryKib = 0;
  for (const pid of family(root)) {
    const stat = procFile(pid, 'stat');
    // After the name: the state and ten more fields, then user and system time, its own and its ended children's.
    for (const field of stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 15))
      ticks += Number(field);
    memoryKib = Math.max(memoryKib, Number(/VmHWM:\s*(\d+)/.exec(procFile(pid, 'status'))?.[1] ?? 0));
  }
  return { cpuMs: ticks * TICK_MS, memoryKib };
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Ends a process that leads its own group, with all that it started. */
export function killTree(pid: number): void {
  if (process.platform === 'win32')
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  else kill(-pid);
}

/** Ends processes that left their group, which are known by an environment entry that they inherited. Linux only. */
export function killMarked(entry: string): void {
  if (process.platform !== 'linux') return;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    if (procFile(pid, 'environ').split('\0').includes(entry)) kill(Number(pid));
  }
}
