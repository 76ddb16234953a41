import { spawn, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { killMarked, killTree } from './processes';

const MARK = 'BOARDBENCH_RUN';
const WATCH_MS = 20;

export interface Ending {
  readonly exitCode?: number;
  readonly signal?: string;
  readonly clockMs: number;
}

export const removeFolder = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** Owns the temporary folders and processes of one program, so that none outlives it. It confines nothing. */
export class Scratch {
  readonly root = mkdtempSync(join(tmpdir(), 'boardbench-run-'));
  private readonly environment = { ...process.env, [MARK]: this.root, TMPDIR: this.root };
  private readonly running = new Map<number, Promise<unknown>>();
  private folders = 0;
  private stopped = false;

  constructor(private readonly signal?: AbortSignal) {
    signal?.addEventListener('abort', this.stop);
    process.on('exit', this.clear);
  }

  newFolder(): string {
    this.requireRunning();
    const folder = join(this.root, String(this.folders++));
    mkdirSync(folder);
    return folder;
  }

  /** Runs a command to its end, or until `mustStop`, which is asked many times a second, says so. */
  async execute(
    [command, ...args]: readonly string[],
    cwd: string,
    stdio: StdioOptions,
    mustStop: (pid: number, clockMs: number) => boolean,
  ): Promise<Ending> {
    this.requireRunning();
    const start = performance.now();
    const detached = process.platform !== 'win32';
    const child = spawn(command, args, { cwd, stdio, env: this.environment, detached, windowsHide: true });
    const exit = once(child, 'exit') as Promise<[number | null, string | null]>;
    const { pid } = child;
    if (pid === undefined)
      await exit; // It could not start, and this throws the reason.
    else {
      this.running.set(pid, exit);
      const watch = setInterval(() => mustStop(pid, performance.now() - start) && killTree(pid), WATCH_MS);
      await exit;
      clearInterval(watch);
      this.running.delete(pid);
      // A group's number stays its own while it has members. On Windows the number may be a stranger's by now.
      if (detached) killTree(pid);
    }
    this.requireRunning();
    const [exitCode, signal] = await exit;
    return {
      exitCode: exitCode ?? undefined,
      signal: signal ?? undefined,
      clockMs: performance.now() - start,
    };
  }

  async close(): Promise<void> {
    this.stop();
    await Promise.allSettled(this.running.values());
    this.signal?.removeEventListener('abort', this.stop);
    process.off('exit', this.clear);
    this.clear();
  }

  private requireRunning(): void {
    if (this.stopped || this.signal?.aborted) throw new Refusal(phrase('cancelled'));
  }

  private readonly stop = (): void => {
    this.stopped = true;
    for (const pid of this.running.keys()) killTree(pid);
  };

  private readonly clear = (): void => {
    this.stop();
    killMarked(`${MARK}=${this.root}`);
    removeFolder(this.root);
  };
}
