import type { TestRow } from '../../shared/contract';
import type { TestStatus } from '../../shared/report';
import { t } from '../state/app.svelte';
import type { Tone } from '../ui/ToneIcon.svelte';

const TONES: Record<TestStatus, Tone> = {
  ok: 'good',
  'missing-output': 'muted',
  'wrong-output': 'bad',
  'invalid-input': 'bad',
};

/** A test's standing in a word and a shape. */
export function statusOf({ edited, hasFile, report }: TestRow): { tone: Tone; word: string } {
  if (edited || !hasFile) return { tone: 'edited', word: t(hasFile ? 'edited' : 'new') };
  if (!report) return { tone: 'busy', word: '' };
  return {
    tone: report.status === 'ok' && report.warnings.length > 0 ? 'warn' : TONES[report.status],
    word: t(report.status),
  };
}
