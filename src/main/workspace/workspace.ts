import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import type { TestId } from '../../shared/contract';
import { Refusal } from '../../shared/fault';
import { MAX_SET_TESTS } from '../../shared/limits';
import { sortNaturally } from '../../shared/natural-order';
import { phrase } from '../../shared/phrase';
import { statIfThere } from '../files/read';
import { testAt } from '../testset/open';
import type { TestFiles, TestSet } from '../testset/test-set';
import { Auditor } from './auditor';
import { Batch } from './batch';
import { DiskWatch } from './disk-watch';
import { Entry } from './entry';
import type { Host } from './host';
import { Recovery } from './recovery';
import { Tasks } from './tasks';

/** The tests in the window, and the services that follow them. Every change to the list goes through here. */
export class Workspace {
  set?: TestSet;
  entries: readonly Entry[] = [];
  readonly rows = new Batch<Entry>((entries) =>
    this.host.emit(
      'rows',
      entries.map((entry) => entry.row()),
    ),
  );
  readonly tasks: Tasks;
  readonly auditor = new Auditor(this);
  readonly watch = new DiskWatch(this);
  readonly recovery: Recovery;
  private epoch = 0;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: Host,
    settingsFolder: string,
  ) {
    this.tasks = new Tasks(host);
    this.recovery = new Recovery(this, join(settingsFolder, 'drafts'));
  }

  /** Where new tests are written. */
  get folder(): string | undefined {
    return this.set?.kind === 'folder' ? this.set.path : undefined;
  }

  /** Where a dialog should start. */
  get nearby(): string | undefined {
    return this.folder ?? (this.set && dirname(this.set.path));
  }

  /** Whether a path lies within the open folder. */
  holds(path: string): boolean {
    const within = this.folder && relative(this.folder, path);
    return Boolean(within && !isAbsolute(within) && !/^\.\.([/\\]|$)/.test(within));
  }

  entry(id: TestId): Entry {
    const entry = this.entries.find((each) => each.id === id);
    if (entry) return entry;
    // The renderer asked just before it learned that the test was closed.
    throw new Refusal(phrase('cancelled'));
  }

  /** Lets go of every test, edited or not, and shows `set` instead. */
  replace(set?: TestSet): void {
    void this.tasks.cancel();
    for (const entry of this.entries) this.recovery.forget(entry);
    this.rows.drop();
    this.entries = [];
    this.moveTo(set);
    this.epoch++;
    const entries = set?.tests.map((files) => new Entry(files.name, files)) ?? [];
    // Drafts go on before the renderer hears of the tests, or it could load one from its file.
    this.add(set ? this.recovery.restore(set, entries) : entries);
    this.recovery.announce();
  }

  /** Keeps the tests, and gives them a new home. */
  moveTo(set?: TestSet): void {
    this.set?.close();
    this.set = set;
    if (set) this.host.remember(set.path);
  }

  add(entries: readonly Entry[]): void {
    this.requireRoom(entries.length);
    this.entries = [...this.entries, ...entries];
    for (const entry of entries) this.changed(entry);
    this.announce();
  }

  requireRoom(count: number): void {
    if (this.entries.length + count > MAX_SET_TESTS) throw new Refusal(phrase('tooManyTests', MAX_SET_TESTS));
  }

  remove(entry: Entry): void {
    this.recovery.forget(entry);
    this.entries = this.entries.filter((each) => each !== entry);
    this.announce();
  }

  select(entry: Entry): void {
    this.host.emit('select', entry.id);
  }

  changed(entry: Entry): void {
    this.rows.add(entry);
    this.recovery.track(entry);
  }

  /** Tells the renderer of the list as it now is, and has it audited. */
  announce(): void {
    const { set } = this;
    this.entries = sortNaturally(this.entries, ({ name }) => name);
    this.rows.flush();
    this.host.emit('listing', {
      epoch: this.epoch,
      title: set ? basename(set.path) : '',
      tests: this.entries.map(({ id }) => id),
      unpaired: set?.unpaired.map(({ name }) => name) ?? [],
    });
    this.auditor.refresh();
    void this.watch.noteNewcomers();
  }

  /** Runs what changes files one at a time, so that a second Ctrl+S never meets the first half done. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }

  /** The test whose input is at `path`. Outputs that only a listing could pair, such as `1.OUT`, are kept from `old`. */
  async filesAt(path: string, old?: TestFiles): Promise<TestFiles> {
    const files = await testAt(path, this.holds(path) ? this.folder : undefined);
    if (old?.input.path !== path) return files;
    const keepsOutputs = !files.answer && old.answer?.path && (await statIfThere(old.answer.path));
    return { ...(keepsOutputs ? old : files), name: old.name };
  }

  /** A test's files were written, renamed or moved: finds them again, and has them judged again. */
  async filesChanged(entry: Entry, path: string): Promise<void> {
    const { name } = entry;
    entry.files = await this.filesAt(path, entry.files);
    entry.name = entry.files.name;
    await this.watch.note(entry);
    this.changed(entry);
    if (entry.document) this.rows.flush();
    if (entry.name === name) this.auditor.refresh();
    else this.announce();
    if (entry.document) this.host.emit('filesChanged', entry.id);
  }
}
