import pMap from 'p-map';
import { faultOf } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import type { Strength, TestReport } from '../../shared/report';
import { problemById, problems } from '../engine/registry';
import type { Work } from '../workers/engine';
import { invalid, mistakeKey, type ExamineRequest, type Findings, type NamedBytes } from './examine';
import type { Source, TestFiles } from './test-set';

export interface AuditOptions {
  readonly problemId?: string;
  readonly withStrength?: boolean;
  readonly wantsThumbnail?: boolean;
  /** Findings of earlier audits, which this one uses and adds to. */
  readonly known?: WeakMap<TestFiles, Findings>;
  onFindings?(test: TestFiles, findings: Findings): void;
}

export interface Audit {
  /** In the order of the tests. */
  readonly reports: TestReport[];
  readonly strengths: Strength[];
}

/** Examines every test, on all cores. A test that cannot even be read is reported like any other. */
export async function auditTests(
  tests: readonly TestFiles[],
  work: Work,
  options: AuditOptions = {},
): Promise<Audit> {
  const { known = new WeakMap<TestFiles, Findings>(), problemId, wantsThumbnail, withStrength } = options;
  const caught = new Set<string>();
  const note = (findings?: Findings): void => {
    for (const [key, catches] of Object.entries(findings?.catches ?? {})) if (catches) caught.add(key);
  };
  for (const test of tests) note(known.get(test));

  /** A mistake is skipped once any test has caught it, so removing that test can leave others to be retried. */
  async function isComplete({ report: { problemId, status }, catches = {} }: Findings): Promise<boolean> {
    if (!withStrength || !problemId || status === 'invalid-input') return true;
    const { mistakes } = await strengthOf(problemId, [], caught);
    return mistakes.every(({ id, caught }) => caught || mistakeKey(problemId, id) in catches);
  }

  let done = 0;
  const all = await pMap(
    tests,
    async (test) => {
      let findings = known.get(test);
      if (!findings || !(await isComplete(findings))) {
        findings = await examine(test, work, {
          problemId,
          wantsThumbnail,
          skipMistakes: withStrength ? [...caught] : undefined,
        });
        known.set(test, findings);
        note(findings);
        options.onFindings?.(test, findings);
      }
      work.onProgress?.(++done, tests.length);
      return findings;
    },
    // One more than can run, so that a worker never waits for the disk.
    { concurrency: work.engine.width + 1 },
  );

  const reports = withDuplicates(tests, all);
  const present = problems
    .map(({ info }) => info.id)
    .filter((id) => reports.some(({ problemId }) => problemId === id));
  return {
    reports,
    strengths: withStrength ? await Promise.all(present.map((id) => strengthOf(id, reports, caught))) : [],
  };
}

export const readNamed = async (source: Source): Promise<NamedBytes> => ({
  name: source.name,
  bytes: await source.read(),
});

async function examine(
  test: TestFiles,
  { engine, signal }: Work,
  options: Omit<ExamineRequest, 'input'>,
): Promise<Findings> {
  const [input, answer, programOutput] = await Promise.allSettled([
    readNamed(test.input),
    test.answer && readNamed(test.answer),
    test.programOutput && readNamed(test.programOutput),
  ]);
  if (input.status === 'rejected') return invalid({ ...faultOf(input.reason), file: test.input.name });
  const valueOf = (read: typeof answer): NamedBytes | undefined =>
    read.status === 'fulfilled' ? read.value : undefined;

  try {
    const request = {
      ...options,
      input: input.value,
      answer: valueOf(answer),
      programOutput: valueOf(programOutput),
    };
    const findings = await engine.run('examineTest', [request], signal);
    if (answer.status === 'fulfilled' || findings.report.status === 'invalid-input') return findings;
    const fault = { ...faultOf(answer.reason), file: test.answer?.name };
    return { ...findings, report: { ...findings.report, status: 'wrong-output', fault } };
  } catch (error) {
    if (signal?.aborted) throw error;
    return invalid({ ...faultOf(error), file: test.input.name });
  }
}

function withDuplicates(tests: readonly TestFiles[], all: Findings[]): TestReport[] {
  const firstWith = new Map<string, string>();
  return all.map(({ report, fingerprint }, index) => {
    if (fingerprint === undefined) return report;
    const original = firstWith.get(fingerprint);
    if (original === undefined) firstWith.set(fingerprint, tests[index].name);
    else
      return {
        ...report,
        warnings: [...report.warnings, { kind: 'duplicate', text: phrase('duplicateOf', original) }],
      };
    return report;
  });
}

async function strengthOf(problemId: string, reports: TestReport[], caught: Set<string>): Promise<Strength> {
  const { mistakes } = await problemById(problemId).workshop();
  return {
    problemId,
    needsSpecialJudge: reports.some((report) => report.problemId === problemId && report.unique === false),
    mistakes: mistakes.map(({ id, title }) => ({ id, title, caught: caught.has(mistakeKey(problemId, id)) })),
  };
}
