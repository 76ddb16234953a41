import type { Command } from 'commander';
import { faultOf, type Fault } from '../../../shared/fault';
import { sayFault } from '../../../shared/say';
import { checkOutput } from '../../engine/verify';
import { problemOption, readArgument, readInputArgument } from '../arguments';
import { tell } from '../terminal';

/** Judges go by testlib's exit status or by its prefix, so both are kept exactly. */
const TESTLIB = {
  accepted: { status: 0, prefix: 'ok' },
  wrong: { status: 1, prefix: 'wrong answer' },
  malformed: { status: 2, prefix: 'wrong output format' },
  failed: { status: 3, prefix: 'FAIL' },
};

export default function define(program: Command): void {
  program
    .command('check')
    .description("judge an output, with testlib's exit statuses")
    .argument('<in>', 'the input file')
    .argument('<out>', 'the output to judge, or - for stdin')
    .argument('[ans]', "the jury's answer, which is judged too")
    .addOption(problemOption())
    .configureOutput({
      // Status 2 would blame the contestant for the caller's mistake.
      outputError(message, write) {
        write(`${TESTLIB.failed.prefix} ${message}`);
        process.exitCode = TESTLIB.failed.status;
      },
    })
    .action(check);
}

async function check(
  inPath: string,
  outPath: string,
  ansPath: string | undefined,
  options: { problem?: string },
): Promise<void> {
  try {
    const input = await readInputArgument(inPath, options.problem);
    if (ansPath !== undefined) {
      const jury = checkOutput(input, await readArgument(ansPath));
      if (jury.outcome !== 'accepted') return conclude('failed', { ...jury, file: ansPath });
    }
    const verdict = checkOutput(input, await readArgument(outPath));
    conclude(verdict.outcome, verdict);
  } catch (error) {
    conclude('failed', faultOf(error));
  }
}

function conclude(outcome: keyof typeof TESTLIB, fault: Fault): void {
  process.exitCode = TESTLIB[outcome].status;
  tell(`${TESTLIB[outcome].prefix} ${sayFault(fault)}`);
}
