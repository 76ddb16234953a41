import { faultOf } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { openSet, testAt } from '../testset/open';
import { Document, NEVER_SAVED } from './document';
import { Drafts, type Draft } from './drafts';
import { Entry } from './entry';
import type { Workspace } from './workspace';

/** How soon after an edit its draft is written. A large board waits longer, or writing would never stop. */
const delayMs = (bytes: number): number => 250 + bytes / 10_000;

/** Keeps a draft of every edited test, and brings them back at the next start. */
export class Recovery {
  private readonly drafts: Drafts;
  private readonly timers = new Map<Entry, NodeJS.Timeout>();
  private readonly kept = new Set<Entry>();

  constructor(
    private readonly workspace: Workspace,
    folder: string,
  ) {
    this.drafts = new Drafts(folder, (error) =>
      workspace.host.emit('failure', { reason: phrase('noDraft', faultOf(error).reason) }),
    );
  }

  /** Brings an entry's draft into line with it. */
  track(entry: Entry): void {
    if (!entry.document?.edited) return this.forget(entry);
    if (!this.timers.has(entry))
      this.timers.set(
        entry,
        setTimeout(() => this.write(entry), delayMs(entry.document.byteLength)),
      );
  }

  forget(entry: Entry): void {
    clearTimeout(this.timers.get(entry));
    this.timers.delete(entry);
    if (this.kept.delete(entry)) this.drafts.remove(entry.draftKey);
  }

  /** Writes what is waiting, and resolves when the disk has it all. */
  async flush(): Promise<void> {
    for (const entry of [...this.timers.keys()]) this.write(entry);
    await this.drafts.settled();
  }

  /** Puts each draft back on its test, or adds it as one. With nothing open, it first opens what was. */
  async restore(): Promise<void> {
    const { workspace } = this;
    const drafts = await this.drafts.readAll();
    const setPath = drafts.find((draft) => draft.setPath)?.setPath;
    if (setPath && !workspace.set)
      await openSet(setPath).then(
        (set) => workspace.replace(set),
        () => undefined,
      );

    let first: Entry | undefined;
    for (const draft of drafts) {
      const entry = await this.entryFor(draft);
      entry.draftKey = draft.key;
      entry.document = new Document(draft.content, draft.stamp, NEVER_SAVED);
      this.kept.add(entry);
      if (workspace.entries.includes(entry)) workspace.changed(entry);
      else workspace.add([entry]);
      first ??= entry;
    }
    if (!first) return;
    workspace.select(first);
    workspace.host.emit('notice', phrase('recovered', drafts.length));
  }

  private async entryFor({ name, setPath, inputName, inputPath }: Draft): Promise<Entry> {
    const { entries, set } = this.workspace;
    const isIt = ({ path, files }: Entry): boolean =>
      inputPath
        ? path === inputPath
        : inputName !== undefined && set?.path === setPath && files?.input.name === inputName;
    return (
      entries.find((entry) => isIt(entry) && !entry.edited) ??
      new Entry(name, inputPath ? await testAt(inputPath) : undefined)
    );
  }

  private write(entry: Entry): void {
    clearTimeout(this.timers.get(entry));
    this.timers.delete(entry);
    const { document, draftKey: key, name, files, path: inputPath } = entry;
    if (!document) return;
    this.kept.add(entry);
    const place = {
      setPath: this.workspace.set?.path,
      inputName: files?.input.name,
      inputPath,
      stamp: document.stamp,
    };
    this.drafts.write({ key, name, content: document.snapshot(), ...place });
  }
}
