import { applyChange, invert, type Change, type Content } from '../../shared/content';
import { MIB } from '../../shared/limits';

/** Twenty turns of the largest board. Past this, the oldest steps go. */
const MOST_BYTES = 1024 * MIB;

interface Step {
  readonly changes: Change[];
  readonly gesture?: object;
  readonly before: number;
  after: number;
  bytes: number;
}

/** Content with undo and redo. A step holds what changed, not the whole content. */
export class History {
  private readonly done: Step[] = [];
  private undone: Step[] = [];
  /** From the clock, so that a renderer that restarts does not hand out a number again. */
  private lastRevision = Date.now();

  constructor(
    public content: Content,
    public revision: number,
  ) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Changes in a row with the same `gesture` make one step. */
  apply(change: Change, gesture?: object): void {
    let step = this.done.at(-1);
    if (!step || !gesture || step.gesture !== gesture || this.canRedo) {
      this.done.push((step = { changes: [], gesture, before: this.revision, after: 0, bytes: 0 }));
    }
    step.changes.push(change);
    for (const { removed, inserted } of change.splices) step.bytes += removed.length + inserted.length;
    this.undone = [];
    this.play([change], (step.after = ++this.lastRevision));

    let total = this.done.reduce((sum, { bytes }) => sum + bytes, 0);
    while (total > MOST_BYTES && this.done.length > 1) total -= this.done.shift()?.bytes ?? 0;
  }

  /** These return the changes that they made. */
  undo(): Change[] {
    const step = this.done.pop();
    if (!step) return [];
    this.undone.push(step);
    return this.play(step.changes.map(invert).reverse(), step.before);
  }

  redo(): Change[] {
    const step = this.undone.pop();
    if (!step) return [];
    this.done.push(step);
    return this.play(step.changes, step.after);
  }

  private play(changes: Change[], revision: number): Change[] {
    this.content = changes.reduce(applyChange, this.content);
    this.revision = revision;
    return changes;
  }
}
