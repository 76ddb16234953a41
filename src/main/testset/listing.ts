import { Refusal } from '../../shared/fault';
import { MAX_SET_TESTS } from '../../shared/limits';
import { phrase } from '../../shared/phrase';
import type { Source } from './test-set';

/** Room for every test's three files, and for what packages keep beside them. */
const MAX_FILES = 6 * MAX_SET_TESTS;

const LITTER =
  /(^|\/)(__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|\.git|\.svn|\.boardbench-[^/]*\.tmp)(\/|$)/i;

/** What archivers and systems leave behind. */
export const isLitter = (name: string): boolean => LITTER.test(name);

export interface ListedFile extends Source {
  readonly size: number;
}

export function requireFileCount(count: number): void {
  if (count > MAX_FILES) throw new Refusal(phrase('tooManyFiles', MAX_FILES));
}
