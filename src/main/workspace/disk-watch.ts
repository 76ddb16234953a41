import { stampOf } from './document';
import type { Entry } from './entry';
import type { Workspace } from './workspace';

const POLL_MS = 400;

/**
 * Notices when another program changes an open test's files. Polling a few files is cheap, and unlike the
 * systems' notifications it survives editors that replace a file, and works on network drives.
 */
export class DiskWatch {
  private readonly seen = new WeakMap<Entry, { input?: string; outputs: string }>();

  constructor(private readonly workspace: Workspace) {
    this.schedule();
  }

  /** Takes the outputs as they are now for the state to compare with. */
  async note(entry: Entry): Promise<void> {
    this.seen.set(entry, { input: entry.document?.stamp, outputs: await this.outputStamps(entry) });
  }

  private schedule(): void {
    // In turn with our own writes, which are not changes on disk.
    setTimeout(
      () => void this.workspace.inTurn(() => this.poll()).finally(() => this.schedule()),
      POLL_MS,
    ).unref();
  }

  private async poll(): Promise<void> {
    const { workspace } = this;
    for (const entry of workspace.entries.filter(({ document, path }) => document && path)) {
      const before = this.seen.get(entry);
      const { path, document } = entry;
      if (!before || !path || !document) continue;
      const expected = document.stamp;
      const now = { input: await stampOf(path), outputs: await this.outputStamps(entry) };
      if (this.seen.get(entry) !== before) continue;
      this.seen.set(entry, now);

      // A file that is gone leaves nothing to reload, and saving puts it back.
      const inputChanged = now.input !== undefined && now.input !== expected && now.input !== before.input;
      if (inputChanged) workspace.host.emit('changedOnDisk', { id: entry.id, part: 'input' });
      if (now.outputs !== before.outputs) await workspace.filesChanged(entry, path);
    }
  }

  private async outputStamps({ path, files }: Entry): Promise<string> {
    if (!path || !files) return '';
    const { answer, programOutput } = await this.workspace.filesAt(path, files);
    return String(
      await Promise.all([answer?.path, programOutput?.path].map(async (output) => output && stampOf(output))),
    );
  }
}
