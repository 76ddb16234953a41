<script lang="ts">
  import { t, tellFault } from '../state/app.svelte';
  import { judging } from '../state/judging.svelte';
  import { tests } from '../state/tests.svelte';
  import Note from '../ui/Note.svelte';
  import ToneIcon from '../ui/ToneIcon.svelte';
  import VirtualList from '../ui/VirtualList.svelte';
  import RunDetails, { mebibytes } from './RunDetails.svelte';

  const { results } = judging;
  // A verdict on a test that has changed since says nothing, and is not shown.
  const ids = $derived(
    judging.judged.filter(({ id, version }) => tests.row(id)?.version === version).map(({ id }) => id),
  );
  const isOutdated = $derived(
    ids.length < judging.judged.length || tests.rows.length !== ids.length + judging.skipped,
  );
  const failure = $derived(
    ids.map((id) => results.get(id)).find((result) => result && result.verdict !== 'AC'),
  );
  const passed = $derived(ids.filter((id) => results.get(id)?.verdict === 'AC').length);
  const chosen = $derived(
    ids.includes(tests.selectedId ?? -1) ? results.get(tests.selectedId ?? -1) : undefined,
  );

  async function replayFailure(index: number): Promise<void> {
    const id = ids[index];
    if ((results.get(id)?.verdict ?? 'AC') === 'AC') return;
    await tests.select(id);
    if (tests.open?.id === id) await tests.open.showOutput('run');
  }
</script>

<div class="padded">
  {#if !judging.status && isOutdated && judging.judged.length > 0}
    <Note tone="edited">
      {t('testsChanged')}
      {#snippet actions()}<button onclick={() => judging.run('judge')}>{t('runAgain')}</button>{/snippet}
    </Note>
  {:else if !judging.status && ids.length > 0}
    <Note
      tone={failure ? 'bad' : passed === ids.length ? 'good' : 'muted'}
      title={t(failure?.verdict ?? (passed === ids.length ? 'AC' : 'cancelled'))}
    >
      {t('passedCount', passed, ids.length)}
      {#if judging.skipped > 0}{t('skippedCount', judging.skipped)}{/if}
      {#if failure}{t('clickFailure')}{/if}
    </Note>
  {/if}
</div>

<VirtualList
  label={t('results')}
  count={ids.length}
  rowHeight={28}
  selected={ids.indexOf(tests.selectedId ?? -1)}
  onselect={(index) => tests.select(ids[index])}
  onopen={replayFailure}
  opensOnClick
>
  {#snippet row(index)}
    {const result = $derived(results.get(ids[index]))}
    {const tone = $derived(!result ? 'busy' : result.verdict === 'AC' ? 'good' : 'bad')}
    <div class="cells grow">
      <ToneIcon {tone} />
      <span class="clip">{tests.row(ids[index])?.name}</span>
      {#if result}
        <b class={tone} title={t(result.verdict)}>{result.verdict}</b>
        <span class="muted figure">{result.timeMs} ms</span>
        <span class="muted figure">{result.memoryKib ? mebibytes(result.memoryKib) : ''}</span>
        <span class="clip">{result.fault ? tellFault(result.fault) : ''}</span>
      {/if}
    </div>
  {/snippet}
</VirtualList>

{#if chosen}<div class="padded details"><RunDetails result={chosen} /></div>{/if}

<style>
  .padded {
    padding: 12px 12px 8px;
  }

  .details {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  .cells {
    display: grid;
    grid-template-columns: auto minmax(60px, 1fr) 36px 64px 80px 4fr;
    gap: 12px;
    align-items: center;
  }

  .figure {
    text-align: right;
  }
</style>
