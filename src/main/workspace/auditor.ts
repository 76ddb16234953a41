import { isDeepStrictEqual } from 'node:util';
import { faultOf, requireNotCancelled } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import type { Strength, TestReport } from '../../shared/report';
import { auditTests } from '../testset/audit';
import type { Findings } from '../testset/examine';
import type { TestFiles } from '../testset/test-set';
import type { Work } from '../workers/engine';
import type { Entry } from './entry';
import type { Workspace } from './workspace';

/** Keeps each test's report up to date in the background. A test that has not changed is not examined again. */
export class Auditor {
  private readonly known = new WeakMap<TestFiles, Findings>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly workspace: Workspace) {}

  thumbnailOf(entry: Entry): Uint8Array | undefined {
    return this.known.get(entry.current(this.workspace.host.background))?.thumbnail;
  }

  /** Strength takes longer, so it is measured only when someone looks. */
  audit(withStrength: boolean): Promise<Strength[]> {
    const { last } = this;
    // It is a task while it waits its turn too, so that Cancel reaches it.
    const audit = this.workspace.tasks.run(phrase('auditing'), (work) =>
      last.then(() => this.run(withStrength, work)),
    );
    this.last = audit.catch(() => undefined);
    return audit;
  }

  /** One that waits behind another finds most of its work done, and so costs little. */
  refresh(): void {
    this.audit(false).catch((error: unknown) => this.workspace.host.emit('failure', faultOf(error)));
  }

  private async run(withStrength: boolean, work: Work): Promise<Strength[]> {
    const { workspace, known } = this;
    requireNotCancelled(work.signal);
    const entries = new Map(
      workspace.entries.map((entry) => [entry.current(workspace.host.background), entry]),
    );
    const publish = (test: TestFiles, report: TestReport): void => {
      const entry = entries.get(test);
      if (!entry || isDeepStrictEqual(entry.report, report)) return;
      entry.report = report;
      workspace.rows.add(entry);
    };

    const tests = [...entries.keys()];
    const { reports, strengths } = await auditTests(tests, work, {
      known,
      withStrength,
      wantsThumbnail: true,
      onFindings: (test, { report }) => publish(test, report),
    });
    reports.forEach((report, index) => publish(tests[index], report));
    workspace.rows.flush();
    return strengths;
  }
}
