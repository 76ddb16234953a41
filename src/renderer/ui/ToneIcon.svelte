<script lang="ts" module>
  export type Tone = 'good' | 'bad' | 'warn' | 'muted' | 'edited' | 'busy';
</script>

<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

  let { tone, size = 15 }: { tone: Tone; size?: number } = $props();

  /** Each tone has a shape, so that no status rests on its colour. */
  const ICONS = {
    good: CircleCheck,
    bad: CircleX,
    warn: TriangleAlert,
    muted: CircleDashed,
    edited: Pencil,
    busy: Ellipsis,
  };
  const Icon = $derived(ICONS[tone]);
</script>

<Icon {size} class={tone === 'edited' || tone === 'busy' ? 'muted' : tone} />
