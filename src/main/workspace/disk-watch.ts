import pMap from 'p-map';
import { stampOf } from './document';
import type { Entry } from './entry';
import type { Workspace } from './workspace';

const POLL_MS = 400;

/**
 * Notices when another program changes a test's files. Polling the few that are open is cheap, and unlike the
 * systems' notifications it survives editors that replace a file, and works on network drives.
 */
export class DiskWatch {
  private readonly seen = new WeakMap<Entry, string>();

  constructor(private readonly workspace: Workspace) {
    this.schedule();
  }

  /** Looks at the tests that are not open, and so are not polled. */
  async sweep(): Promise<void> {
    const closed = this.workspace.entries.filter(({ document }) => !document);
    await pMap(closed, (entry) => this.check(entry), { concurrency: 8 });
  }

  async noteNewcomers(): Promise<void> {
    const unseen = this.workspace.entries.filter((entry) => !entry.document && !this.seen.has(entry));
    await pMap(unseen, (entry) => this.check(entry), { concurrency: 8 });
  }

  async check(entry: Entry): Promise<void> {
    const before = this.seen.get(entry);
    await this.note(entry);
    if (before === undefined && entry.document) this.workspace.changed(entry);
    if (!entry.path || before === undefined || before === this.seen.get(entry)) return;
    // An open test's content changes only when the renderer reloads it.
    if (!entry.document) entry.version++;
    await this.workspace.filesChanged(entry, entry.path);
  }

  /** Takes a test's files as they are now for the state to compare with. */
  async note(entry: Entry): Promise<void> {
    const { path, files, document } = entry;
    if (!path) return;
    const { answer, programOutput } = await this.workspace.filesAt(path, files);
    const stamps = await Promise.all(
      [path, answer?.path, programOutput?.path].map(async (file) => file && stampOf(file)),
    );
    this.seen.set(entry, String(stamps));
    if (document) document.stampOnDisk = stamps[0];
  }

  private schedule(): void {
    const poll = (): Promise<unknown> =>
      pMap(
        this.workspace.entries.filter(({ document }) => document),
        (entry) => this.check(entry),
      );
    // In turn with our own writes, which are not changes on disk.
    setTimeout(() => void this.workspace.inTurn(poll).finally(() => this.schedule()), POLL_MS).unref();
  }
}
