<!-- @component The standard report of a GPSS run, its export, and its differences from a report file. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FileDiff from '@lucide/svelte/icons/file-diff';
  import FileText from '@lucide/svelte/icons/file-text';
  import type { GpssResult } from '../../../engine/ir/gpss/report.ts';
  import {
    buildDifferenceTable,
    compareWithPrintedReports,
    readReportFile,
    type ReportComparison,
  } from '../../../engine/report/gpss/differences.ts';
  import {
    buildStandardReportTables,
    formatStandardReport,
    formatStandardReports,
    listPrintedReports,
  } from '../../../engine/report/gpss/standard-report.ts';
  import Button from '../../controls/Button.svelte';
  import Card from '../../controls/Card.svelte';
  import Checkbox from '../../controls/Checkbox.svelte';
  import Notice from '../../controls/Notice.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import Select from '../../controls/Select.svelte';
  import { filesApi } from '../../platform/api/services.ts';
  import { chooseFile, getBaseName, saveFile } from '../../platform/file-dialog.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { showToast } from '../../platform/toasts.svelte.ts';

  let { gpss, replicationCount }: { gpss: GpssResult; replicationCount: number } = $props();

  const reports = $derived(listPrintedReports(gpss));
  let reportIndex = $derived(reports.length - 1);
  const { report, number } = $derived(reports[reportIndex]);
  let showsTables = $state(false);
  let comparedFile = $state.raw<{ name: string; comparisons: ReportComparison[] } | null>(null);

  async function copyReport() {
    await navigator.clipboard.writeText(formatStandardReport(report));
    showToast(t('gpss:report.copied'));
  }

  const saveReports = () => saveFile(t('gpss:report.title'), 'txt', () => `${formatStandardReports(gpss, t)}\n`);

  async function compareWithFile() {
    const path = await chooseFile({ mode: 'open', extensions: ['gpr', 'txt'] });
    if (path === null) return;
    comparedFile = null;
    const printedReports = readReportFile(await filesApi.read({ path }));
    comparedFile = { name: getBaseName(path), comparisons: compareWithPrintedReports(printedReports, gpss) };
  }
</script>

<div class="row tools">
  {#if reports.length > 1}
    <Select
      inline
      label={t('gpss:report.number')}
      options={reports.map(({ number }, value) => ({ value, label: String(number) }))}
      bind:value={reportIndex}
    />
  {/if}
  <Button small icon={Copy} onclick={copyReport}>{t('gpss:report.copy')}</Button>
  <Button small icon={FileText} onclick={saveReports}>{t('gpss:report.save')}</Button>
  <Button small icon={FileDiff} onclick={compareWithFile}>{t('gpss:report.compare')}</Button>
  <Checkbox label={t('gpss:report.asTables')} bind:checked={showsTables} />
</div>
{#each comparedFile?.comparisons ?? [] as comparison (comparison)}
  {const table = $derived(buildDifferenceTable(comparison, t))}
  {#if comparison.differences.length > 0}
    <ReportTable table={{ ...table, title: `${comparedFile?.name}: ${table.title}` }} maxHeight="40dvh" />
  {:else}
    <Notice tone="good">{comparedFile?.name}: {table.title}</Notice>
  {/if}
{/each}
{#if replicationCount > 1}<p class="muted">{t('gpss:report.firstReplication')}</p>{/if}
{#if showsTables}
  {#each buildStandardReportTables({ ...gpss, reports: [report] }, t) as table (table.title)}<ReportTable
      {table}
    />{/each}
{:else}
  <Card title={t('report:gpss.title', { number })}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <pre class="mono" lang="en" tabindex="0">{formatStandardReport(report)}</pre>
  </Card>
{/if}

<style>
  .tools {
    flex-wrap: wrap;
  }

  pre {
    margin: 0;
    overflow-x: auto;
    font-variant-ligatures: none;
    line-height: 1.35;
  }
</style>
