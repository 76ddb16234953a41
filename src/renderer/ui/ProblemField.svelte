<script lang="ts">
  import type { ProblemInfo } from '../../shared/problem-info';
  import { t, tell } from '../state/app.svelte';

  let { problems, value = $bindable() }: { problems: readonly ProblemInfo[]; value: string } = $props();
</script>

<label>
  {t('problem')}
  <select bind:value>
    {#each problems as { id, title } (id)}<option value={id}>{tell(title)}</option>{/each}
  </select>
</label>
