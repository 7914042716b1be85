<!-- @component One line of overlay text, centred at `x`, and legible over the edges of a scheme. -->
<script lang="ts">
  interface Props {
    x: number;
    y: number;
    text: string;
    tone?: 'normal' | 'accent' | 'muted' | 'danger';
  }

  /** An estimate, in pixels. */
  const CHARACTER_WIDTH = 6.2;

  let { x, y, text, tone = 'normal' }: Props = $props();
  const width = $derived(text.length * CHARACTER_WIDTH);
</script>

<!-- An edge would show between the characters, as if it were punctuation. -->
{#if tone !== 'muted'}<rect x={x - width / 2} y={y - 10} {width} height="13" fill="var(--surface)" />{/if}
<text
  {x}
  {y}
  fill="var(--{tone === 'normal' ? 'text' : tone})"
  stroke="var(--surface)"
  stroke-width="3.5"
  stroke-linejoin="round"
  paint-order="stroke"
  font-size="12"
  font-weight={tone === 'muted' ? 400 : 600}
  text-anchor="middle"
>
  {text}
</text>
