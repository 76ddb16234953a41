import { applyChange, type Change, type Content } from '../../shared/content';
import { statIfThere } from '../files/read';

/** Differs once a file has been written or replaced. A missing file has none. */
export async function stampOf(path: string): Promise<string | undefined> {
  const stats = await statIfThere(path);
  return stats && `${stats.mtimeMs} ${stats.size} ${stats.ino}`;
}

/** The saved revision of content that has never been saved as it is. */
export const NEVER_SAVED = -1;

/** The main process's copy of what the renderer is editing, kept in step by the same changes. */
export class Document {
  revision = 0;
  /** The file's, when it was last looked at. */
  stampOnDisk?: string;
  private isShared = false;

  constructor(
    private content: Content,
    /** Of the file when it was read or last saved. */
    public stamp?: string,
    public savedRevision = 0,
  ) {
    this.stampOnDisk = stamp;
  }

  /** If the file has gone, this is the only copy, and so as precious as any edit. */
  get edited(): boolean {
    return (
      this.revision !== this.savedRevision || (this.stamp !== undefined && this.stampOnDisk === undefined)
    );
  }

  /** The file's stamp, if another program has changed it since. */
  get newerStamp(): string | undefined {
    return this.stampOnDisk === this.stamp ? undefined : this.stampOnDisk;
  }

  /** The file with this stamp holds this revision. */
  markSaved(revision: number, stamp?: string): void {
    this.savedRevision = revision;
    this.stamp = this.stampOnDisk = stamp;
  }

  get format(): string {
    return this.content.format;
  }

  get byteLength(): number {
    return this.content.bytes.length;
  }

  /** Content that later edits leave alone. The copy is made only if one comes. */
  snapshot(): Content {
    this.isShared = true;
    return this.content;
  }

  apply(changes: readonly Change[], revision: number): void {
    if (this.isShared) this.content = { ...this.content, bytes: new Uint8Array(this.content.bytes) };
    this.isShared = false;
    this.content = changes.reduce(applyChange, this.content);
    this.revision = revision;
  }
}
