<script lang="ts">
  import { t } from '../state/app.svelte';
  import { main } from '../state/bridge';
  import { tests } from '../state/tests.svelte';
  import Modal from '../ui/Modal.svelte';

  const test = tests.selected;
  let name = $state(test?.name.split('/').at(-1) ?? '');
</script>

<Modal
  title={t('renameTest')}
  action={t('rename')}
  onsubmit={() => test && main.renameTest(test.id, name.trim())}
>
  <div class="fields">
    <label>
      {t('name')}<input required bind:value={name} onfocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  </div>
</Modal>
