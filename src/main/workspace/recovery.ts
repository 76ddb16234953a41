import { faultOf } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { statIfThere } from '../files/read';
import { nextNames } from '../testset/naming';
import { testAt } from '../testset/open';
import type { TestFiles, TestSet } from '../testset/test-set';
import { Document, NEVER_SAVED } from './document';
import { Drafts, type Draft } from './drafts';
import { Entry } from './entry';
import type { Workspace } from './workspace';

/** How soon after an edit its draft is written. A large board waits longer, or writing would never stop. */
const delayMs = (bytes: number): number => 250 + bytes / 10_000;

type Waiting = Draft & { files?: TestFiles };

/** Keeps a draft of every edited test, and brings it back after a crash when its set is next open. */
export class Recovery {
  private readonly drafts: Drafts;
  private readonly timers = new Map<Entry, NodeJS.Timeout>();
  private readonly kept = new Set<Entry>();
  /** Drafts of the last run whose set has not been opened yet. */
  private readonly waiting = new Set<Waiting>();
  private readonly revived: Entry[] = [];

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

  /** Reads what the last run left, and returns the path of a set that it belongs to. */
  async load(): Promise<string | undefined> {
    for (const draft of await this.drafts.readAll()) {
      const { setPath, inputPath } = draft;
      const home = setPath && (await statIfThere(setPath)) ? setPath : undefined;
      this.waiting.add({ ...draft, setPath: home, files: inputPath ? await testAt(inputPath) : undefined });
    }
    return [...this.waiting].find(({ setPath }) => setPath)?.setPath;
  }

  /** Puts a set's drafts on its tests. Returns them, with any that were never saved. */
  restore(set: TestSet, entries: Entry[]): Entry[] {
    const added: Entry[] = [];
    for (const draft of this.waiting) {
      const { setPath, inputPath, inputName } = draft;
      const isIt = ({ path, files }: Entry): boolean =>
        inputPath ? path === inputPath : setPath === set.path && files?.input.name === inputName;
      const entry = entries.find((each) => isIt(each) && !each.edited);
      if (entry) this.revive(draft, entry);
      else if (setPath === set.path) added.push(this.revive(draft));
    }
    const all = [...entries, ...added];
    for (const entry of added.filter(
      ({ name, files }) => !files && entries.some((other) => other.name === name),
    )) {
      [entry.name] = nextNames(
        all.map(({ name }) => name),
        1,
      );
    }
    return all;
  }

  /** Once the first set is open: adds the drafts that have no set to wait for, and names the sets of the others. */
  restoreStrays(): void {
    const { workspace } = this;
    const strays = [...this.waiting]
      .filter(({ setPath }) => !setPath || !workspace.set)
      .map((draft) => this.revive(draft));
    if (strays.length > 0) workspace.add(strays);
    this.announce();
    for (const { setPath } of this.waiting)
      if (setPath) workspace.host.emit('advice', phrase('draftsWaiting', setPath));
  }

  /** Shows the user what has come back. */
  announce(): void {
    const revived = this.revived.splice(0);
    if (revived.length === 0) return;
    this.workspace.select(revived[0]);
    this.workspace.host.emit('notice', phrase('recovered', revived.length));
  }

  private revive(draft: Waiting, entry = new Entry(draft.name, draft.files)): Entry {
    entry.draftKey = draft.key;
    entry.document = new Document(draft.content, draft.stamp, NEVER_SAVED);
    this.waiting.delete(draft);
    this.kept.add(entry);
    this.revived.push(entry);
    return entry;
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
