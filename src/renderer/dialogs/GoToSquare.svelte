<script lang="ts">
  import { sizeOf } from '../../shared/board';
  import { Refusal } from '../../shared/fault';
  import { phrase } from '../../shared/phrase';
  import { contains, squareOf, wholeBoard } from '../board/geometry';
  import { app, t } from '../state/app.svelte';
  import { tests } from '../state/tests.svelte';
  import Modal from '../ui/Modal.svelte';

  let typed = $state('');

  function go(): void {
    const test = tests.open;
    if (!test?.board) return;
    const size = sizeOf(test.board);
    const [row, column] = (typed.match(/\d+/g) ?? []).map((number) => Number(number) - 1);
    if (!contains(wholeBoard(size), { row, column })) throw new Refusal(phrase('notASquare', size));
    app.tab = 'showBoard';
    app.wantsFocus = true;
    test.spotlight = { square: squareOf({ row, column }, size) };
  }
</script>

<Modal title={t('goToSquare')} action={t('go')} onsubmit={go}>
  <div class="fields">
    <label>{t('rowAndColumn')}<input required placeholder="8 3" bind:value={typed} /></label>
  </div>
</Modal>
