<script lang="ts">
  import { MAX_MEMORY_LIMIT_MIB, MAX_TIME_LIMIT_MS } from '../../shared/limits';
  import type { ProblemInfo } from '../../shared/problem-info';
  import { t } from '../state/app.svelte';

  /** An empty field is null, and shows the contest's limit. */
  let {
    problem,
    time = $bindable(),
    memory = $bindable(),
  }: { problem: ProblemInfo; time: number | null; memory: number | null } = $props();
</script>

<label>
  {t('timeLimit')}
  <input
    type="number"
    min="1"
    max={MAX_TIME_LIMIT_MS}
    placeholder={String(problem.timeLimitMs)}
    bind:value={time}
  />
</label>
<label>
  {t('memoryLimit')}
  <input
    type="number"
    min="1"
    max={MAX_MEMORY_LIMIT_MIB}
    placeholder={String(Math.ceil(problem.memoryLimitKib / 1024))}
    bind:value={memory}
  />
</label>
