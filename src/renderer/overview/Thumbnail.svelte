<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { TestId } from '../../shared/contract';
  import type { TestReport } from '../../shared/report';
  import { pixelsFor } from '../board/cell-layer';
  import { paletteFor } from '../board/palette';
  import { main } from '../state/bridge';

  let { id, report }: { id: TestId; report?: TestReport } = $props();

  /** Rows that only fly past while scrolling are not worth a call. */
  const SETTLE_MS = 60;

  const dark = new MediaQuery('prefers-color-scheme: dark');
  const palette = $derived(paletteFor(dark.current));
  let cells = $state.raw<Uint8Array>();

  $effect(() => {
    const testId = id;
    cells = undefined;
    if (!report) return undefined;
    const timer = setTimeout(async () => {
      const thumbnail = await main.thumbnail(testId);
      if (testId === id) cells = thumbnail;
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });

  function draw(canvas: HTMLCanvasElement): void {
    if (!cells) return;
    const pixels = pixelsFor(palette);
    canvas.width = canvas.height = Math.sqrt(cells.length);
    const image = new Uint8ClampedArray(Uint32Array.from(cells, (cell) => pixels[cell]).buffer);
    canvas.getContext('2d')?.putImageData(new ImageData(image, canvas.width), 0, 0);
  }
</script>

<span style:background={palette.blendedSquare}>
  {#if cells}<canvas {@attach draw}></canvas>{/if}
</span>

<style>
  span {
    display: flex;
    overflow: hidden;
    width: 32px;
    height: 32px;
    border-radius: 3px;
  }

  canvas {
    width: 100%;
    image-rendering: pixelated;
  }
</style>
