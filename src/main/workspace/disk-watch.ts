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
  sweep(): Promise<void> {
    return this.checkEach(({ document }) => !document);
  }

  noteNewcomers(): Promise<void> {
    return this.checkEach((entry) => !entry.document && !this.seen.has(entry));
  }

  async check(entry: Entry): Promise<void> {
    if (!entry.path) return;
    const before = this.seen.get(entry);
    await this.note(entry);
    if (before === undefined) {
      // A recovered draft's file may have changed or gone since the draft was written.
      if (entry.document) this.workspace.changed(entry);
    } else if (before !== this.seen.get(entry)) {
      // An open test's content changes only when the renderer reloads it.
      if (!entry.document) entry.version++;
      await this.workspace.filesChanged(entry, entry.path);
    }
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

  private async checkEach(isWanted: (entry: Entry) => boolean): Promise<void> {
    await pMap(this.workspace.entries.filter(isWanted), (entry) => this.check(entry), { concurrency: 8 });
  }

  private schedule(): void {
    const poll = (): Promise<void> => this.checkEach(({ document }) => document !== undefined);
    // In turn with our own writes, which are not changes on disk.
    setTimeout(() => void this.workspace.inTurn(poll).finally(() => this.schedule()), POLL_MS).unref();
  }
}
