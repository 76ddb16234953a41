import { mkdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addTests } from '../src/main/testset/add';
import { nextNames } from '../src/main/testset/naming';
import { bytes, SAMPLES, WINCHK } from './support/boards';
import { boardbench, folderWith } from './support/cli';
import { audit, testFiles, testsIn } from './support/sets';

const generate = (folder, ...args) => boardbench(folder, ['generate', '-o', 'set', ...args]);

describe.each(Object.entries(SAMPLES))('%s', (problem, sample) => {
  test('the default set is twenty right tests, without a warning, that catch every mistake', () => {
    const folder = folderWith();
    expect(generate(folder, problem)).toMatchObject({
      status: 0,
      stdout: 'Wrote 20 verified tests to set\n',
    });
    expect(audit(folder, 'set')).toMatchObject({
      status: 0,
      tests: Array(20).fill({ problem }),
      warnings: [],
      unpaired: [],
      problems: [{ mistakesLetThrough: [] }],
    });
  });

  test('--strengthen adds small tests for what a weak set lets through, and then no more', async () => {
    const weak = problem === 'knight-moves' ? { input: 'e2 e4\n' } : sample;
    const folder = folderWith(testFiles({ 1: weak }, 'set/'));
    const missed = audit(folder, 'set').problems[0].mistakesLetThrough;
    expect(missed.length).toBeGreaterThan(1);

    generate(folder, problem, '--strengthen');
    expect(audit(folder, 'set')).toMatchObject({ warnings: [], problems: [{ mistakesLetThrough: [] }] });
    const added = (await testsIn(folder.path('set'))).slice(1);
    expect(added).toHaveLength(missed.length);
    expect(added.filter(({ input }) => input.length > 100)).toEqual([]);
    expect(generate(folder, problem, '--strengthen').stdout).toContain('Wrote 0 ');
  });
});

test('a seed, a family, a size and a density decide one test', async () => {
  const folder = folderWith();
  const recipe = ['winning-checkers', '--family', 'circuit', '--size', '30'];
  for (const more of [[], [], ['--seed', '2'], ['--density', '10']]) generate(folder, ...recipe, ...more);
  const [first, again, reseeded, sparse] = await testsIn(folder.path('set'));
  expect(first.input).toMatch(/^30\n/);
  expect(again).toEqual(first);
  expect(reseeded.input).not.toBe(first.input);
  expect(sparse.output.length).toBeLessThan(first.output.length / 2);
});

describe('tests that are there', () => {
  test('stay as they are, and the new ones follow them', () => {
    const old = { 'set/01.in': 'mine', 'set/07.out': 'mine too', 'set/winchk.in': 'and this' };
    const folder = folderWith(old);
    mkdirSync(folder.path('set/20240101_backup'));
    expect(generate(folder, 'knight-moves', '--family', 'awkward').status).toBe(0);
    expect(folder.list('set')).toEqual(['01.in', '07.out', '08.in', '08.out', 'winchk.in']);
    for (const [name, content] of Object.entries(old)) expect(folder.read(name)).toBe(content);
  });

  test.each([
    [[], ['01', '02']],
    [
      ['3', '20240101_backup/1'],
      ['04', '05'],
    ],
    [['005.in'], ['006', '007']],
    [['98.in'], ['099', '100']],
    [
      ['999999999.in', '1000000000.in'],
      ['1000000001', '1000000002'],
    ],
  ])('%j are followed by %j', (taken, names) => {
    expect(nextNames(taken, 2)).toEqual(names);
  });

  test('are not overwritten by a second writer at the same moment', async () => {
    const folder = folderWith();
    const inputs = ['one', 'other'];
    const results = await Promise.allSettled(
      inputs.map((input) => addTests(folder.root, [{ input: bytes(input), output: bytes('') }])),
    );
    const written = inputs.filter((_, index) => results[index].status === 'fulfilled');
    expect(written).not.toEqual([]);
    expect((await testsIn(folder.root)).map(({ input }) => input).sort()).toEqual(written);
  });
});

test.each([
  [['--family', 'nope'], 'Choose one of: random-win, '],
  [['--family', 'separate', '--size', '8'], 'from 9 to 5,000'],
  [['--family', 'fullest', '--size', '5001'], 'from 4 to 5,000'],
  [['--size', '8'], 'need --family'],
  [['-o', 'new.zip'], 'new.zip: Tests are generated into a folder'],
  [['-o', 'file.in'], 'file.in: This is a file, not a folder.'],
])('%j is refused, and writes nothing', (args, words) => {
  const folder = folderWith({ 'file.in': WINCHK.input });
  expect(generate(folder, 'winning-checkers', ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
  expect(folder.list()).toEqual(['file.in']);
});
