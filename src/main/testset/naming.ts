import { posix } from 'node:path';
import { sortNaturally } from '../../shared/natural-order';
import type { Source, TestFiles } from './test-set';

/** A way of naming files, with `$1` and the like taken from `input`. The jury's output is listed first. */
interface Scheme {
  readonly input: RegExp;
  readonly test: string;
  readonly outputs: readonly string[];
  /** What to call an output that does not exist yet. */
  readonly usual: string;
}

/** Where the extension holds the number, it stays in the test's name. */
const SCHEMES: Scheme[] = [
  { input: /^(.+)\.in(\.txt)?$/is, test: '$1', outputs: ['$1.ans$2', '$1.out$2', '$1.a'], usual: '$1.out$2' },
  { input: /^(.+)\.in(\d+)$/is, test: '$&', outputs: ['$1.ans$2', '$1.ou$2', '$1.out$2'], usual: '$1.ou$2' },
  { input: /^I\.(\d+)$/i, test: '$&', outputs: ['O.$1'], usual: 'O.$1' },
  {
    input: /^((.*)input(.*))\.txt$/is,
    test: '$1',
    outputs: ['$2answer$3.txt', '$2output$3.txt'],
    usual: '$2output$3.txt',
  },
  { input: /^\d+$/, test: '$&', outputs: ['$&.a', '$&.ans', '$&.out'], usual: '$&.a' },
];

/** For a file that is an input because the user opened it, or because it lies in an input folder. */
const ANY_NAME: Scheme = {
  input: /^(.+?)(\.[^.]*)?$/s,
  test: '$1',
  outputs: ['$1.ans', '$1.out'],
  usual: '$1.out',
};

const INPUT_FOLDER = /(^|\/)in((?:puts?)?\/)$/i;
const OUTPUT_FOLDER = /(^|\/)out(puts?)?\/$/i;

export interface Naming {
  readonly test: string;
  /** Where its outputs may be, the jury's first. */
  readonly outputs: string[];
  readonly usualOutput: string;
}

const schemeOf = (file: string): Scheme | undefined => SCHEMES.find(({ input }) => input.test(file));

/** `dir` keeps its final slash. */
function split(path: string): { dir: string; base: string; ext: string } {
  const { base, ext } = posix.parse(path);
  return { dir: path.slice(0, path.length - base.length), base, ext };
}

/** What follows from the path of an input, given with forward slashes. */
export function namingOf(path: string): Naming {
  const { dir, base, ext } = split(path);
  const scheme = schemeOf(base) ?? ANY_NAME;
  // `WINCHK.IN` goes with `WINCHK.OUT`.
  const inCapitals = ext !== ext.toLowerCase();
  const fill = (folder: string, pattern: string): string =>
    folder + base.replace(scheme.input, inCapitals ? pattern.toUpperCase() : pattern);
  const mirror = dir.replace(INPUT_FOLDER, '$1out$2');
  const mirrored = mirror === dir ? [] : [...scheme.outputs, '$&'].map((pattern) => fill(mirror, pattern));
  return {
    test: fill(dir, scheme.test),
    outputs: [...scheme.outputs.map((pattern) => fill(dir, pattern)), ...mirrored].filter(
      (output) => output !== path,
    ),
    usualOutput: fill(dir, scheme.usual),
  };
}

export function isInputName(path: string): boolean {
  const { dir, base, ext } = split(path);
  if (OUTPUT_FOLDER.test(dir) && /^\d+$/.test(base)) return false;
  return schemeOf(base) !== undefined || (INPUT_FOLDER.test(dir) && /^(\.txt|\.dat|)$/i.test(ext));
}

export function pairFiles(files: readonly Source[]): { tests: TestFiles[]; unpaired: Source[] } {
  const sorted = sortNaturally(files, ({ name }) => name);
  const inputs = sorted.filter(({ name }) => isInputName(name));
  const unpaired = new Set(sorted.filter(({ name }) => !isInputName(name)));
  const drafts = inputs.map((input) => ({ input, naming: namingOf(input.name), found: [] as Source[] }));

  // Exact names first, so that `a.in` cannot take `A.out` from `A.in`.
  for (const fold of [(name: string) => name, (name: string) => name.toLowerCase()]) {
    const byName = new Map([...unpaired].map((file) => [fold(file.name), file]));
    for (const { naming, found } of drafts) {
      naming.outputs.forEach((name, rank) => {
        const file = byName.get(fold(name));
        if (file && !found[rank] && found.filter(Boolean).length < 2 && unpaired.delete(file))
          found[rank] = file;
      });
    }
  }

  const names = new Set<string>();
  const tests = drafts.map(({ input, naming, found }) => {
    const [answer, programOutput] = found.filter(Boolean);
    let name = naming.test;
    for (let copy = 2; names.has(name); copy++) name = `${naming.test} (${copy})`;
    names.add(name);
    return { name, input, answer, programOutput };
  });
  return { tests: sortNaturally(tests, ({ name }) => name), unpaired: [...unpaired] };
}

/** Numbers that sort as text, as judges sort them. */
export const padded = (number: number, largest: number): string =>
  String(number).padStart(Math.max(2, String(largest).length), '0');

/** `count` new names that go on from the highest number at the start of any taken name, and are as wide. */
export function nextNames(taken: readonly string[], count: number): string[] {
  const numbers = taken.map((name) => /^\d*/.exec(name)?.[0] ?? '');
  const highest = numbers.reduce((one, other) => (BigInt(other) > BigInt(one) ? other : one), '');
  const width = Math.max(2, highest.length, String(BigInt(highest) + BigInt(count)).length);
  return Array.from({ length: count }, (_, index) =>
    String(BigInt(highest) + BigInt(index + 1)).padStart(width, '0'),
  );
}
