<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    label: string;
    keys?: string;
    pressed?: boolean;
    disabled?: boolean;
    onclick: () => unknown;
  }

  let { icon: Icon, label, keys, pressed, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class="quiet"
  aria-label={label}
  title={keys ? `${label} (${keys})` : label}
  aria-pressed={pressed}
  {disabled}
  {onclick}
>
  <Icon size={16} />
</button>

<style>
  button {
    width: 28px;
    padding: 0;
  }
</style>
