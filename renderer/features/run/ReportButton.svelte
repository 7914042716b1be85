<!-- @component Opens the Report screen with subjects added. It takes the properties of a Button. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import type { Subject } from '../../../engine/report/document/specification.ts';
  import Button, { type ButtonProps } from '../../controls/Button.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { openReport } from './report-request.ts';

  let { getSubjects, ...button }: ButtonProps & { getSubjects: () => Subject[] | Promise<Subject[]> } = $props();
</script>

{#snippet text()}{t('report-editor:name')}{/snippet}

<Button
  {...button}
  icon={FileText}
  children={button.label ? undefined : text}
  onclick={async () => openReport(await getSubjects())}
/>
