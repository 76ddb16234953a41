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
  /** For a scheme that stray files fit too: the paths that are inputs even without an output. */
  readonly plain?: RegExp;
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
    plain: /(^|[/\d])[-_. ]?input[-_. ]?\d*\.txt$|input[-_. ]?\d+\.txt$/i,
  },
  {
    input: /^\d+$/,
    test: '$&',
    outputs: ['$&.a', '$&.ans', '$&.out'],
    usual: '$&.a',
    plain: /(^|\/)(0|(pre)?tests\/)\d+$/i,
  },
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
const ANY_INPUT_FOLDER = /(?<=^|\/)in(?:puts?)?\//gi;
const ANY_OUTPUT_FOLDER = /(?<=^|\/)out(?:puts?)?\//gi;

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

function isInputName(path: string): boolean {
  const { dir, base, ext } = split(path);
  if (OUTPUT_FOLDER.test(dir) && /^\d+$/.test(base)) return false;
  return schemeOf(base) !== undefined || (INPUT_FOLDER.test(dir) && /^(\.txt|\.dat|)$/i.test(ext));
}

/** Whether an input's name leaves no doubt, unlike `2024` or `input_format.txt`. */
function isPlainInput(path: string): boolean {
  const { dir, base } = split(path);
  if (INPUT_FOLDER.test(dir)) return !/^readme(\.txt)?$/i.test(base);
  return schemeOf(base)?.plain?.test(path) ?? true;
}

/** The files that may be inputs. Nothing under an output folder that has an input folder beside it is one. */
function possibleInputs(files: readonly Source[]): Source[] {
  const parents = (path: string, folder: RegExp): string[] =>
    [...path.matchAll(folder)].map(({ index }) => path.slice(0, index));
  const mirrored = new Set(files.flatMap(({ name }) => parents(name, ANY_INPUT_FOLDER)));
  return files.filter(
    ({ name }) =>
      isInputName(name) && !parents(name, ANY_OUTPUT_FOLDER).some((parent) => mirrored.has(parent)),
  );
}

/** Gives each input its outputs from among the other files. Names may repeat. */
export function pairOutputs(inputs: readonly Source[], files: readonly Source[]): TestFiles[] {
  const free = new Set(files);
  for (const input of inputs) free.delete(input);
  const drafts = inputs.map((input) => ({ input, naming: namingOf(input.name), found: [] as Source[] }));

  // Exact names first, so that `a.in` cannot take `A.out` from `A.in`.
  for (const fold of [(name: string) => name, (name: string) => name.toLowerCase()]) {
    const byName = new Map([...free].map((file) => [fold(file.name), file]));
    for (const { naming, found } of drafts) {
      naming.outputs.forEach((name, rank) => {
        const file = byName.get(fold(name));
        if (file && !found[rank] && found.filter(Boolean).length < 2 && free.delete(file)) found[rank] = file;
      });
    }
  }
  return drafts.map(({ input, naming, found }) => {
    const [answer, programOutput] = found.filter(Boolean);
    return { name: naming.test, input, answer, programOutput };
  });
}

/** A doubtful name stays if it has an output, or differs only in its digits from one that stays, as `10` from `09`. */
function withoutStrays(tests: readonly TestFiles[]): TestFiles[] {
  const shapeOf = ({ input }: TestFiles): string => input.name.replace(/\d/g, '0');
  const shapes = new Set(
    tests.filter(({ input, answer }) => answer ?? isPlainInput(input.name)).map(shapeOf),
  );
  return tests.filter((test) => shapes.has(shapeOf(test)));
}

export function pairFiles(files: readonly Source[]): { tests: TestFiles[]; unpaired: Source[] } {
  const sorted = sortNaturally(files, ({ name }) => name);
  const names = new Set<string>();
  const tests = withoutStrays(pairOutputs(possibleInputs(sorted), sorted)).map((test) => {
    let { name } = test;
    for (let copy = 2; names.has(name); copy++) name = `${test.name} (${copy})`;
    names.add(name);
    return { ...test, name };
  });
  const used = new Set(tests.flatMap(({ input, answer, programOutput }) => [input, answer, programOutput]));
  return {
    tests: sortNaturally(tests, ({ name }) => name),
    unpaired: sorted.filter((file) => !used.has(file)),
  };
}

/** Numbers that sort as text, as judges sort them. */
export const padded = (number: number, largest: number): string =>
  String(number).padStart(Math.max(2, String(largest).length), '0');

/** `count` new names that go on from the highest number at the start of any taken name, and are as wide. */
export function nextNames(taken: readonly string[], count: number): string[] {
  // What lies in a subfolder is not in the way, and the subfolder's name is no test's number.
  const numbers = taken.filter((name) => !name.includes('/')).map((name) => /^\d*/.exec(name)?.[0] ?? '');
  const highest = numbers.reduce((one, other) => (BigInt(other) > BigInt(one) ? other : one), '');
  const width = Math.max(2, highest.length, String(BigInt(highest) + BigInt(count)).length);
  return Array.from({ length: count }, (_, index) =>
    String(BigInt(highest) + BigInt(index + 1)).padStart(width, '0'),
  );
}
