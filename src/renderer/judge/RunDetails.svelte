<script lang="ts" module>
  export const mebibytes = (kib: number): string => `${(kib / 1024).toFixed(1)} MiB`;
</script>

<script lang="ts">
  import type { RunResult } from '../../shared/judging';
  import { t, tellFault } from '../state/app.svelte';

  let { result }: { result: RunResult } = $props();

  const { fault, timeMs, memoryKib, signal, exitCode, stderr } = $derived(result);
  const facts = $derived([
    `${timeMs} ms`,
    memoryKib && mebibytes(memoryKib),
    signal ?? t('exitCode', exitCode ?? 0),
  ]);
</script>

{#if fault}<p>{tellFault(fault)}</p>{/if}
<p class="muted">{facts.filter(Boolean).join(' · ')}</p>
{#if stderr}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <pre role="group" aria-label="stderr" tabindex="0">{stderr}</pre>
{/if}

<style>
  pre {
    max-height: 140px;
    margin-top: 6px;
  }
</style>
