import { createHash } from 'node:crypto';
import { faultOf, type Fault } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import type { TestReport, Warning } from '../../shared/report';
import { thumbnailOf } from '../../shared/thumbnail';
import { readDraft, type Input } from '../engine/input';
import { isCanonicalText } from '../engine/text/canonical';
import { checkOutput, solveVerified } from '../engine/verify';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ExamineRequest {
  readonly input: NamedBytes;
  readonly answer?: NamedBytes;
  readonly programOutput?: NamedBytes;
  readonly problemId?: string;
  /** Mistakes, by `mistakeKey`, that need not be tried. Without this list none is. */
  readonly skipMistakes?: readonly string[];
  readonly wantsThumbnail?: boolean;
}

export interface Findings {
  readonly report: TestReport;
  /** Equal for equal inputs, whatever their form. */
  readonly fingerprint?: string;
  readonly thumbnail?: Uint8Array;
  /** For each mistake that was tried, whether this test catches it. */
  readonly catches?: Record<string, boolean>;
}

export const mistakeKey = (problemId: string, mistakeId: string): string => `${problemId}/${mistakeId}`;

export const invalid = (fault: Fault): Findings => ({
  report: { status: 'invalid-input', fault, warnings: [] },
});

/** Everything that an audit can tell from one test alone. */
export async function examineTest(request: ExamineRequest): Promise<Findings> {
  const file = request.input.name;
  let input: Input;
  try {
    input = readDraft(request.input.bytes, request.problemId);
  } catch (error) {
    return invalid({ ...faultOf(error), file });
  }

  const { problem, board } = input;
  const facts = { problemId: problem.info.id, size: problem.size(board), cells: board.length };
  const thumbnail = request.wantsThumbnail ? thumbnailOf(problem.info.boardKind, board) : undefined;
  const lack = problem.lacks(board);
  if (lack) return { report: { ...facts, ...invalid({ reason: lack, file }).report }, thumbnail };

  return {
    report: { ...facts, ...judgeAnswer(input, request.answer), warnings: [...warningsOf(input, request)] },
    thumbnail,
    fingerprint: createHash('sha256').update(problem.info.id).update(board).digest('hex'),
    catches: request.skipMistakes && (await tryMistakes(input, request.skipMistakes)),
  };
}

function judgeAnswer(
  input: Input,
  answer?: NamedBytes,
): Pick<TestReport, 'status' | 'fault' | 'answer' | 'unique'> {
  const { problem, board } = input;
  const verdict = answer && checkOutput(input, answer.bytes);
  if (verdict?.outcome === 'accepted') {
    return {
      status: 'ok',
      answer: verdict.reason,
      unique: problem.explain(board, problem.solve(board)).unique,
    };
  }
  const ours = solveVerified(input);
  const fault = verdict && {
    reason: verdict.reason,
    line: verdict.line,
    column: verdict.column,
    file: answer.name,
  };
  return {
    status: fault ? 'wrong-output' : 'missing-output',
    fault,
    answer: ours.verdict.reason,
    unique: ours.explain().unique,
  };
}

function* warningsOf(input: Input, request: ExamineRequest): Generator<Warning> {
  const { problem, board } = input;
  const { answer, programOutput } = request;
  if (Buffer.compare(problem.write(board), request.input.bytes) !== 0) {
    yield { kind: 'non-canonical', text: phrase('nonCanonical', request.input.name) };
  }
  if (answer && !isCanonicalText(answer.bytes))
    yield { kind: 'non-canonical', text: phrase('nonCanonical', answer.name) };
  const beyond = problem.beyondContest(board);
  if (beyond) yield { kind: 'beyond-limits', text: beyond };
  const verdict = programOutput && checkOutput(input, programOutput.bytes);
  if (verdict && verdict.outcome !== 'accepted') {
    yield { kind: 'program-output', text: phrase('programOutputWrong', programOutput.name, verdict.reason) };
  }
}

async function tryMistakes(input: Input, skip: readonly string[]): Promise<Record<string, boolean>> {
  const catches: Record<string, boolean> = {};
  for (const mistake of (await input.problem.workshop()).mistakes) {
    const key = mistakeKey(input.problem.info.id, mistake.id);
    if (skip.includes(key)) continue;
    const output = mistake.output(input.board);
    catches[key] = output !== undefined && checkOutput(input, output).outcome !== 'accepted';
  }
  return catches;
}
