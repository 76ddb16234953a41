<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt, unwrap, type Fault } from '../../shared/fault';
  import { MAX_EDITABLE_TEXT, MIB } from '../../shared/limits';
  import { app, t, tellFault } from '../state/app.svelte';
  import { main } from '../state/bridge';
  import type { OpenTest } from '../state/open-test.svelte';
  import Note from '../ui/Note.svelte';
  import { TextEditor } from './editor';

  let { test }: { test: OpenTest } = $props();

  /** A pause this long in typing starts a new step of the history. */
  const PAUSE_MS = 700;

  let editor = $state.raw<TextEditor>();
  /** The revision that the editor holds. */
  let shownRevision = $state<number>();
  let isWhole = $state(true);
  let burst = { until: 0 };
  const fault = $derived(test.analysis?.problemId ? undefined : test.analysis?.fault);

  function onEdit(text: string, isShown: boolean): void {
    if (performance.now() > burst.until || !isShown) burst = { until: 0 };
    burst.until = performance.now() + PAUSE_MS;
    // By way of a promise, so that a refusal is shown rather than swallowed by the editor.
    void attempt(() => test.editText(text, burst)).then(unwrap);
    if (isShown) shownRevision = test.revision;
  }

  function mount(host: HTMLElement): () => void {
    const mounted = new TextEditor(
      host,
      untrack(() => t('inputText')),
      onEdit,
    );
    editor = mounted;
    return () => mounted.destroy();
  }

  function goTo(place: Fault): void {
    editor?.goTo(place);
    editor?.focus();
  }

  async function catchUp(): Promise<void> {
    const { revision, text, whole } = await main.textOf(test.id);
    if (revision !== test.revision) return;
    editor?.show(text, whole);
    isWhole = whole;
    shownRevision = revision;
  }

  $effect(() => {
    if (editor && test.revision !== shownRevision) void catchUp();
  });

  $effect(() => {
    if (editor) app.claimFocus(() => editor?.focus());
  });

  // Once, on opening: later faults come from typing, and must not take the cursor away.
  let isOpening = true;
  $effect(() => {
    if (shownRevision === undefined || test.analysis?.revision !== shownRevision) return;
    editor?.mark(fault);
    if (isOpening && fault) editor?.goTo(fault);
    isOpening = false;
  });
</script>

<div class="editor" {@attach mount}></div>
{#if fault || !isWhole}
  <div class="notes">
    {#if !isWhole}<Note tone="warn">{t('textTooLarge', MAX_EDITABLE_TEXT / MIB)}</Note>{/if}
    {#if fault}
      <Note tone="bad">
        {tellFault(fault)}
        {#snippet actions()}<button onclick={() => goTo(fault)}>{t('goToFault')}</button>{/snippet}
      </Note>
    {/if}
  </div>
{/if}

<style>
  .editor {
    flex: 1;
    min-height: 0;
    user-select: text;
  }

  .notes {
    display: grid;
    gap: 8px;
    padding: 8px;
  }
</style>
