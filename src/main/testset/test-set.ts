import { basename } from 'node:path';
import { readBounded } from '../files/read';

/** Where a test's input or output comes from: a file, a zip's entry or unsaved work. */
export interface Source {
  /** Its path within the set, with forward slashes. */
  readonly name: string;
  /** Only for a file on disk. */
  readonly path?: string;
  read(): Promise<Uint8Array>;
}

export interface TestFiles {
  readonly name: string;
  readonly input: Source;
  /** The jury's output. */
  readonly answer?: Source;
  /** The `.out` of a test that also has an `.ans`. */
  readonly programOutput?: Source;
}

export interface TestSet {
  readonly kind: 'file' | 'folder' | 'zip';
  readonly path: string;
  readonly tests: readonly TestFiles[];
  readonly unpaired: readonly Source[];
  close(): void;
}

export const fileSource = (path: string, name = basename(path)): Source => ({
  name,
  path,
  read: () => readBounded(path),
});
