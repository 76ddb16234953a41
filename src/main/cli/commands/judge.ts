import type { Command } from 'commander';
import type { RunResult } from '../../../shared/judging';
import { counted } from '../../../shared/messages/words';
import { sayFault } from '../../../shared/say';
import { CompileError } from '../../judge/build';
import { judgeInputs } from '../../judge/judge';
import { withProgram } from '../../judge/program';
import { validInputs } from '../../testset/one-problem';
import { withSet } from '../../testset/open';
import type { TestSet } from '../../testset/test-set';
import { memoryLimitOption, problemOption, timeLimitOption } from '../arguments';
import { interruptible } from '../interrupt';
import { programRequest, PROGRAM_HELP, type LimitOptions } from '../program-request';
import { report, reportJson, tell } from '../terminal';
import { withWork } from '../work';

interface Options extends LimitOptions {
  json?: boolean;
  problem?: string;
}

export default function define(program: Command): void {
  program
    .command('judge')
    .description('run a program on every test of a set')
    .argument('<program>', PROGRAM_HELP)
    .argument('<set>', 'a folder, a zip or a single input')
    .option('--json', 'print the verdicts as JSON')
    .addOption(timeLimitOption())
    .addOption(memoryLimitOption())
    .addOption(problemOption('run only the tests of this problem'))
    .action((path: string, setPath: string, options: Options) =>
      withSet(setPath, (set) => judge(path, set, options)),
    );
}

async function judge(path: string, set: TestSet, options: Options): Promise<void> {
  const { problem, tests } = await withWork((work) => validInputs(set.tests, work, options.problem));
  const width = Math.max(...tests.map(({ name }) => name.length));
  let results: RunResult[];
  try {
    results = await interruptible((signal) =>
      withProgram(programRequest(path, options), problem, signal, (program) =>
        judgeInputs(
          program,
          tests.map(({ input }) => input.read),
          (index, { result }) => {
            if (!options.json) report(`${tests[index].name.padEnd(width)}  ${describe(result)}`);
          },
        ),
      ),
    );
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    process.exitCode = 1;
    if (options.json)
      reportJson({
        verdict: 'CE',
        message: error.words,
        tests: tests.map(({ name }) => ({ name, verdict: 'CE' })),
      });
    else report('CE');
    return tell(error.words.trimEnd());
  }

  const failures = results.filter(({ verdict }) => verdict !== 'AC');
  const verdict = failures.at(0)?.verdict ?? 'AC';
  process.exitCode = verdict === 'AC' ? 0 : 1;
  if (!options.json)
    return report(
      `\n${verdict}: ${tests.length - failures.length} of ${counted(tests.length, 'test')} passed`,
    );
  reportJson({
    verdict,
    tests: results.map(({ fault, ...result }, index) => ({
      name: tests[index].name,
      ...result,
      message: fault && sayFault(fault),
    })),
  });
}

function describe({ verdict, timeMs, memoryKib, fault, stderr }: RunResult): string {
  const memory = memoryKib === undefined ? '' : `${(memoryKib / 1024).toFixed(1)} MiB`.padStart(11);
  const lastWords = verdict === 'RE' ? stderr.trimEnd().split('\n').slice(-5).filter(Boolean) : [];
  const line = `${verdict.padEnd(3)}${`${timeMs} ms`.padStart(9)}${memory}${fault ? `  ${sayFault(fault)}` : ''}`;
  return [line, ...lastWords].join('\n    ');
}
