<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import icon from '../../../resources/icon.svg?no-inline';
  import { app, t, tell } from '../state/app.svelte';
  import { main } from '../state/bridge';
  import { keysOf, run } from '../state/commands';

  const ACTIONS = [
    ['openFile', FileText],
    ['openFolder', FolderOpen],
    ['generate', Sparkles],
  ] as const;
</script>

<main>
  <header class="row">
    <img src={icon} width="52" height="52" alt="" />
    <div>
      <h1>Boardbench</h1>
      <p class="muted">{t('tagline')}</p>
    </div>
  </header>

  <div class="problems">
    {#each app.problems as { id: problemId, title, blurb, source, sample } (problemId)}
      <section aria-label={tell(title)}>
        <div>
          <h2>{tell(title)}</h2>
          <p class="muted">{source}</p>
        </div>
        <p>{tell(blurb)}</p>
        <pre>{sample}</pre>
        <div class="row">
          <button class="primary" onclick={() => main.addTest({ kind: 'sample', problemId })}>
            {t('openSample')}
          </button>
          <button onclick={() => main.addTest({ kind: 'blank', problemId })}>{t('newTest')}</button>
        </div>
      </section>
    {/each}
  </div>

  <div class="links">
    <div>
      <h2 class="muted">{t('yourTests')}</h2>
      {#each ACTIONS as [id, Icon] (id)}
        <button class="quiet link" title={keysOf(id)} onclick={() => run(id)}>
          <Icon size={16} />{t(id)}
        </button>
      {/each}
    </div>
    <div>
      <h2 class="muted">{t('recent')}</h2>
      {#each app.preferences.recent.slice(0, 4) as { name, folder }, index (index)}
        <button class="quiet link" onclick={() => main.openRecent(index)}>
          <span class="clip name">{name}</span><span class="muted clip">{folder}</span>
        </button>
      {:else}
        <p class="muted none">{t('noRecent')}</p>
      {/each}
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    gap: 24px;
    align-content: safe center;
    overflow: auto;
    height: 100%;
    padding: 24px max(24px, 50% - 440px);
  }

  header {
    gap: 16px;
  }

  h1 {
    font-size: 24px;
    font-weight: 600;
    line-height: 1.2;
  }

  .problems {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 16px;
  }

  section {
    display: grid;
    grid-row: span 4;
    grid-template-rows: subgrid;
    gap: 10px;
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
  }

  section h2 {
    font-size: 15px;
  }

  pre {
    line-height: 1.25;
  }

  .links {
    display: grid;
    grid-template-columns: calc((100% - 32px) / 3) 1fr;
    gap: 16px;
  }

  .link {
    display: flex;
    gap: 8px;
    justify-content: start;
    width: 100%;
    margin-left: -10px;
  }

  .name {
    flex: 0 0 auto;
    max-width: 60%;
  }

  .none {
    line-height: 28px;
  }
</style>
