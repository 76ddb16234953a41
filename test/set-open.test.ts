import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { namingOf, pairFiles } from '../src/main/testset/naming';
import { openSet } from '../src/main/testset/open';
import { faultOf } from '../src/shared/fault';
import { MAX_FILE_BYTES, MAX_SET_BYTES, MAX_SET_TESTS, MIB } from '../src/shared/limits';
import { sayFault } from '../src/shared/say';
import { WINCHK } from './support/boards';
import { boardbench, folderWith } from './support/cli';
import { rawZip } from './support/raw-zip';
import { audit, testFiles } from './support/sets';

/** The names in a set, or the sentence that refuses it. */
async function listing(path) {
  try {
    const { tests, unpaired, close } = await openSet(path);
    close();
    return {
      tests: tests.map(({ name, input, answer }) => [name, input.name, answer?.name]),
      unpaired: unpaired.map(({ name }) => name),
    };
  } catch (error) {
    return sayFault(faultOf(error));
  }
}

const zipOf = (entries) => folderWith({ 'set.zip': rawZip(entries) }).path('set.zip');
const empty = (names) => names.map((name) => [name, '']);

const SCHEMES = [
  ['1', '1.in', '1.out'],
  ['2', '2.in', '2.ans'],
  ['winchk', 'winchk.in', 'winchk.out'],
  ['winchk1', 'winchk1.in', 'winchk1.out'],
  ['winchk.1', 'winchk.1.in', 'winchk.1.out'],
  ['name_1', 'name_1.in', 'name_1.out'],
  ['name.in1', 'name.in1', 'name.ou1'],
  ['I.1', 'I.1', 'O.1'],
  ['input01', 'input01.txt', 'output01.txt'],
  ['3', '3.in.txt', '3.out.txt'],
  ['input/1', 'input/1.txt', 'output/1.txt'],
  ['input/2', 'input/2.in', 'output/2.out'],
  ['input/3', 'input/3', 'output/3'],
  ['input/input00', 'input/input00.txt', 'output/output00.txt'],
  ['tests/01', 'tests/01', 'tests/01.a'],
  ['data/sample/1', 'data/sample/1.in', 'data/sample/1.ans'],
  ['data/secret/deep/1', 'data/secret/deep/1.in', 'data/secret/deep/1.ans'],
  ['quiet', 'quiet.in', 'QUIET.OUT'],
  ['in/4', 'in/4.in', 'out/4.in'],
  ['a/Input/5', 'a/Input/5.txt', 'a/Output/5.TXT'],
  ['2025', '2025', '2025.a'],
  ['big_input_a', 'big_input_a.txt', 'big_output_a.txt'],
  ['LOUD', 'LOUD.IN', 'LOUD.OUT'],
  ['$& $1', '$& $1.in', '$& $1.out'],
];

test.each(SCHEMES)(
  '%s is the name of %s, which goes with %s when opened alone',
  async (name, input, output) => {
    const { tests } = await openSet(folderWith({ [input]: '', [output]: '' }).path(input));
    expect(tests).toHaveLength(1);
    expect(tests[0].name).toBe(name.split('/').at(-1));
    expect(tests[0].answer.path.replaceAll('\\', '/').endsWith(`/${output}`)).toBe(true);
  },
);

test.runIf(process.platform === 'linux')("an input opened alone leaves another's output to it", async () => {
  const folder = folderWith({ 'a.in': '', 'A.in': '', 'A.out': '' });
  expect((await listing(folder.path('a.in'))).tests).toEqual([['a', 'a.in', undefined]]);
});

test.runIf(process.platform === 'linux')(
  'names that are not UTF-8 get the true reason, and the rest is audited',
  () => {
    const folder = folderWith(testFiles({ 1: WINCHK }));
    const gbk = (rest) =>
      Buffer.concat([Buffer.from(`${folder.root}/`), Buffer.from('b2e2cad4', 'hex'), Buffer.from(rest)]);
    mkdirSync(gbk(''));
    for (const rest of ['/2.in', '3.in']) writeFileSync(gbk(rest), WINCHK.input);
    const named = (name) => ({
      name,
      status: 'invalid-input',
      message: expect.stringContaining('is not UTF-8'),
    });
    const { tests } = audit(folder, '.');
    expect(tests).toHaveLength(3);
    for (const expected of [{ name: '1', status: 'ok' }, named('测试/2'), named('测试3')])
      expect(tests).toContainEqual(expect.objectContaining(expected));
  },
);

test.each([
  [['1.in'], ['2024', 'input_format.txt', 'docs/7']],
  [['tests/1', 'input.txt', 'input01.txt', 'a_input_2.txt', '09', '10'], ['2024']],
  [
    ['in/1.in', 'in/small.txt'],
    ['in/README', 'out/2.in', 'out/old/1.in'],
  ],
  [['in/1.in', 'other/out/1.in'], []],
])('without outputs, %j are tests and %j are not', (inputs, strays) => {
  const { tests, unpaired } = pairFiles([...inputs, ...strays].map((name) => ({ name })));
  expect(tests.map(({ input }) => input.name).sort()).toEqual(inputs.toSorted());
  expect(unpaired.map(({ name }) => name).sort()).toEqual(strays.toSorted());
});

test('an output on a network share is looked for on that share', () => {
  expect(namingOf('//server/share/1.in').usualOutput).toBe('//server/share/1.out');
});

describe.each([
  ['a folder', (entries) => folderWith(Object.fromEntries(entries)).root],
  ['a zip', zipOf],
])('%s', (_kind, setOf) => {
  test('pairs every naming scheme at once', async () => {
    const path = setOf(
      SCHEMES.flatMap(([, input, output]) => [
        [input, WINCHK.input],
        [output, WINCHK.output],
      ]),
    );
    const { tests, unpaired } = await listing(path);
    expect(tests.toSorted()).toEqual(SCHEMES.toSorted());
    expect(unpaired).toEqual([]);
    expect(audit(folderWith(), path).status).toBe(0);
  });

  test('is in natural order', async () => {
    const { tests } = await listing(setOf(empty(['b/1.in', 'a10.in', 'A9.in', '10.in', '02.in', '1.in'])));
    expect(tests.map(([name]) => name)).toEqual(['1', '02', '10', 'A9', 'a10', 'b/1']);
  });

  test('ignores litter, and lists what pairs with nothing', async () => {
    const litter = ['__MACOSX/._1.in', '.DS_Store', 'a/.DS_Store', '._1.in', 'Thumbs.db', '.git/1'];
    expect(await listing(setOf(empty([...litter, '1.in', '2.out', 'README.md'])))).toEqual({
      tests: [['1', '1.in', undefined]],
      unpaired: ['2.out', 'README.md'],
    });
  });

  test("takes .ans for the jury's when there is also an .out", async () => {
    expect(await listing(setOf(empty(['1.in', '1.out', '1.ans'])))).toEqual({
      tests: [['1', '1.in', '1.ans']],
      unpaired: [],
    });
  });
});

test('a pipe and a link to a folder are named, and neither read nor followed', () => {
  const folder = folderWith(testFiles({ 1: WINCHK }));
  execFileSync('mkfifo', [folder.path('2.in')]);
  symlinkSync('.', folder.path('loop'));
  expect(audit(folder, '.')).toMatchObject({
    tests: [{ status: 'ok' }, { status: 'invalid-input', message: '2.in: This is not an ordinary file.' }],
    unpaired: ['loop'],
  });
});

describe('a zip', () => {
  const gbk = (hex, rest) => Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from(rest)]);

  test('with GBK names pairs, even where they are valid UTF-8 or end in the byte of a backslash', async () => {
    const stems = { 测试: 'b2e2cad4', 一: 'd2bb', 乗: '815c' };
    const names = Object.values(stems).flatMap((hex) => [gbk(hex, '1.in'), gbk(hex, '1.out')]);
    const { tests } = await listing(zipOf([...empty(names), ['样例.in', '', { flags: 0x800 }]]));
    expect(tests.toSorted()).toEqual(
      [
        ...Object.keys(stems).map((stem) => [`${stem}1`, `${stem}1.in`, `${stem}1.out`]),
        ['样例', '样例.in', undefined],
      ].toSorted(),
    );
  });

  test('with unmarked UTF-8, backslashes and folder entries pairs', async () => {
    expect(await listing(zipOf(empty(['数据/', '数据\\1.in', './数据/1.out'])))).toEqual({
      tests: [['数据/1', '数据/1.in', '数据/1.out']],
      unpaired: [],
    });
  });

  test.each(['../1.in', 'a/../../1.in', '/tmp/1.in', 'C:/1.in', '..\\1.in', '__MACOSX/../../1.in'])(
    'with the entry %s is refused by name',
    async (name) => {
      expect(await listing(zipOf(empty(['1.in', name])))).toContain(
        `set.zip: The entry "${name.replace('\\', '/')}" points outside the zip.`,
      );
    },
  );

  test('too large to hold in memory is read from the disk', () => {
    const path = zipOf([['filler', randomBytes(33 * MIB)], ...Object.entries(testFiles({ 1: WINCHK }))]);
    expect(audit(folderWith(), path)).toMatchObject({ status: 0, unpaired: ['filler'] });
  });

  test('with one name twice is refused', async () => {
    expect(await listing(zipOf(empty(['1.in', './1.in'])))).toContain('The zip holds "1.in" twice.');
  });

  const whole = rawZip([['1.in', WINCHK.input]]);
  test.each([
    ['empty', ''],
    ['text', WINCHK.input],
    ['cut short', whole.subarray(0, -30)],
    ['without its beginning', whole.subarray(20)],
  ])('that is %s gets one sentence and status 2', (_how, bytes) => {
    expect(boardbench(folderWith({ 'set.zip': bytes }), ['audit', 'set.zip'])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^boardbench: set\.zip: The zip is damaged[^\n]*\n$/),
    });
  });

  test('with damaged entries has each named, and the rest audited', () => {
    const path = zipOf([
      ['1.in', WINCHK.input, { crc: 1 }],
      ['2.in', WINCHK.input.repeat(1000), { size: 10 }],
      ['3.in', WINCHK.input, { flags: 1 }],
      ['4.in', WINCHK.input],
      ['4.out', WINCHK.output, { crc: 1 }],
      ...Object.entries(testFiles({ 5: WINCHK })),
    ]);
    const damaged = (status, file) => ({
      status,
      message: expect.stringContaining(`${file}: The zip is damaged`),
    });
    expect(audit(folderWith(), path).tests).toMatchObject([
      ...['1.in', '2.in', '3.in'].map((file) => damaged('invalid-input', file)),
      damaged('wrong-output', '4.out'),
      { status: 'ok' },
    ]);
  });
});

// The sizes are only declared, or sparse: a refusal that came from reading the files would say something else.
describe('limits', () => {
  const inputs = (count) => empty(Array.from({ length: count }, (_, index) => `${index}.in`));

  test('10,000 tests open, and one more does not', async () => {
    expect((await listing(zipOf(inputs(MAX_SET_TESTS)))).tests).toHaveLength(MAX_SET_TESTS);
    expect(await listing(zipOf(inputs(MAX_SET_TESTS + 1)))).toMatch(/set\.zip: .* limit of 10,000 tests/);
  });

  test('a zip that declares too many files is refused before they are listed', async () => {
    const zip = rawZip(inputs(1));
    zip.writeUInt16LE(60_001, zip.length - 12);
    expect(await listing(folderWith({ 'set.zip': zip }).path('set.zip'))).toContain('more than 60,000 files');
  });

  function sparseFolder(name, size) {
    const folder = folderWith({ [name]: '' });
    truncateSync(folder.path(name), size);
    return folder.root;
  }

  describe.each([
    ['a folder', sparseFolder],
    ['a zip', (name, size) => zipOf([[name, 'x', { size }]])],
  ])('%s', (_kind, setWith) => {
    test('of 2 GiB opens, and one byte more does not', async () => {
      expect((await listing(setWith('1.in', MAX_SET_BYTES))).tests).toHaveLength(1);
      expect(await listing(setWith('1.in', MAX_SET_BYTES + 1))).toContain('limit of 2,048 MiB a set');
    });

    test('with a file past 256 MiB has it named', () => {
      expect(audit(folderWith(), setWith('1.in', MAX_FILE_BYTES + 1)).tests).toMatchObject([
        { status: 'invalid-input', message: expect.stringMatching(/^1\.in: .* 256 MiB a file/) },
      ]);
    });
  });
});

test('pairing accounts for every file once, under unique names, whatever their order', () => {
  const runs = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };
  const path = fc
    .tuple(
      fc.constantFrom('', '', '', 'input/', 'output/', 'Input/', 'in/', 'out/', 'a/in/'),
      fc.constantFrom(
        '1',
        '1',
        '01',
        'a',
        'A',
        'I',
        'O',
        '1 (2)',
        'input1',
        'output1',
        'answer1',
        '$&',
        '测\n',
      ),
      fc.constantFrom(...' .in .in .IN .out .OUT .ans .a .txt .in.txt .out.txt .in1 .ou1 .1'.split(' ')),
    )
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.uniqueArray(path, { maxLength: 60, size: 'max' }), (names) => {
      const files = names.map((name) => ({ name }));
      const { tests, unpaired } = pairFiles(files);
      const used = tests.flatMap(({ input, answer, programOutput }) => [input, answer, programOutput]);
      expect([...used.filter(Boolean), ...unpaired].map(({ name }) => name).sort()).toEqual(names.toSorted());
      expect(new Set(tests.map(({ name }) => name)).size).toBe(tests.length);
      expect(pairFiles(files.toReversed())).toEqual({ tests, unpaired });
    }),
    runs,
  );
});
