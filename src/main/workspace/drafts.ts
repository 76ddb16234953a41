import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Content } from '../../shared/content';
import { LF } from '../engine/text/scan';
import { writeAtomically } from '../files/write';

const EXTENSION = '.draft';

/** A draft is this as one line of JSON, followed by the content's bytes. */
const Header = v.object({
  version: v.literal(1),
  name: v.string(),
  format: v.string(),
  length: v.number(),
  /** The file, folder or zip that was open. */
  setPath: v.optional(v.string()),
  /** The input's name within that, its path if it has one, and its stamp when it was read. */
  inputName: v.optional(v.string()),
  inputPath: v.optional(v.string()),
  stamp: v.optional(v.string()),
});

export type Draft = Omit<v.InferOutput<typeof Header>, 'version' | 'format' | 'length'> & {
  key: string;
  content: Content;
};

/** Unsaved edits on disk, against a crash. Writes and removals happen in the order asked. */
export class Drafts {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly onError: (error: unknown) => void,
  ) {}

  write({ key, content: { format, bytes }, ...place }: Draft): void {
    const header: v.InferOutput<typeof Header> = { version: 1, format, length: bytes.length, ...place };
    this.enqueue(async () => {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeAtomically(
        join(this.folder, key + EXTENSION),
        Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), bytes]),
      );
    });
  }

  remove(key: string): void {
    this.enqueue(() => rm(join(this.folder, key + EXTENSION), { force: true }));
  }

  async settled(): Promise<void> {
    await this.queue;
  }

  /** A draft that is damaged, or from a later version, is left where it is. */
  async readAll(): Promise<Draft[]> {
    const drafts: Draft[] = [];
    for (const name of await readdir(this.folder).catch(() => [])) {
      if (!name.endsWith(EXTENSION)) continue;
      const file = await readFile(join(this.folder, name)).catch(() => Buffer.alloc(0));
      const end = file.indexOf(LF);
      const header = v.safeParse(v.pipe(v.string(), v.parseJson(), Header), file.toString('utf8', 0, end));
      const bytes = new Uint8Array(file.subarray(end + 1));
      if (!header.success || header.output.length !== bytes.length) continue;
      drafts.push({
        ...header.output,
        key: name.slice(0, -EXTENSION.length),
        content: { format: header.output.format, bytes },
      });
    }
    return drafts;
  }

  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue.then(work).catch(this.onError);
  }
}
