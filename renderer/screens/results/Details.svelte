<script lang="ts" module>
  import { preserveAcrossReload } from '../../platform/reload.ts';

  type TabId =
    | 'standardReport'
    | 'tables'
    | 'scheme'
    | 'time'
    | 'periods'
    | 'distributions'
    | 'states'
    | 'statements'
    | 'all'
    | 'replications'
    | 'processes'
    | 'log'
    | 'model';

  /** Persists across runs, so that the effect of a model change can be followed in one chart. */
  let selectedTab: TabId = $state(preserveAcrossReload('results.tab', () => selectedTab) ?? 'standardReport');
</script>

<script lang="ts">
  import type { RunResult } from '../../../engine/experiment/result.ts';
  import { buildStatementTable } from '../../../engine/report/detail-tables.ts';
  import DataTable from '../../controls/DataTable.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import Tabs from '../../controls/Tabs.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import AllMetrics from './AllMetrics.svelte';
  import Curves from './Curves.svelte';
  import Distributions from './Distributions.svelte';
  import ProcessLog from './ProcessLog.svelte';
  import Replications from './Replications.svelte';
  import RunModel from './RunModel.svelte';
  import Periods from './Periods.svelte';
  import States from './States.svelte';
  import SubjectTables from './SubjectTables.svelte';

  /** `runId` is null for a run that could not be saved. */
  let { result, runId }: { result: RunResult; runId: number | null } = $props();

  const hasMetrics = $derived(result.replications > 0 && result.metrics.length > 0);
  const isTabAvailable: Record<TabId, boolean> = $derived({
    standardReport: Boolean(result.gpss?.reports.some(({ printed }) => printed)),
    tables: hasMetrics,
    scheme: hasMetrics,
    time: result.curves.length > 0,
    periods: Boolean(result.periods?.metrics.length),
    distributions: result.observations.some(({ sketch }) => sketch.values.length > 0),
    states: Boolean(result.states?.length),
    statements: Boolean(result.statements?.length),
    all: hasMetrics,
    replications: hasMetrics && runId !== null && result.replications > 1,
    processes: hasMetrics && runId !== null && result.measures.some(({ aspect }) => aspect === 'life'),
    log: result.log.length > 0,
    model: true,
  });
  const tabs = $derived(
    (Object.keys(isTabAvailable) as TabId[])
      .filter((id) => isTabAvailable[id])
      .map((id) => ({
        id,
        label:
          id === 'standardReport'
            ? t('gpss:report.title')
            : t(id === 'scheme' ? 'diagram:kind.scheme' : `results:tab.${id}`),
      })),
  );
  const activeTab = $derived(isTabAvailable[selectedTab] ? selectedTab : tabs[0].id);
</script>

<Tabs label={t('results:name')} {tabs} bind:selected={() => activeTab, (tabId) => (selectedTab = tabId)}>
  <div class="stack">
    {#if activeTab === 'tables'}
      <SubjectTables {result} />
    {:else if activeTab === 'standardReport' && result.gpss}
      {#await import('./StandardReport.svelte') then { default: StandardReport }}
        <StandardReport gpss={result.gpss} replicationCount={result.replications} />
      {/await}
    {:else if activeTab === 'scheme'}
      {#await import('./ResultScheme.svelte') then { default: ResultScheme }}<ResultScheme {result} />{/await}
    {:else if activeTab === 'time'}
      <Curves {result} />
    {:else if activeTab === 'distributions'}
      <Distributions {result} />
    {:else if activeTab === 'periods' && result.periods}
      <Periods {result} periods={result.periods} />
    {:else if activeTab === 'states'}
      <States {result} />
    {:else if activeTab === 'statements'}
      <ReportTable table={buildStatementTable(result, t)} />
    {:else if activeTab === 'all'}
      <AllMetrics {result} />
    {:else if activeTab === 'replications' && runId !== null}
      <Replications id={runId} {result} />
    {:else if activeTab === 'processes' && runId !== null}
      <ProcessLog id={runId} replicationCount={result.replications} />
    {:else if activeTab === 'log'}
      <DataTable
        title={t('results:log.title')}
        rows={result.log}
        columns={[{ label: t('results:log.line'), value: (line) => line }]}
      />
    {:else}
      <RunModel {result} />
    {/if}
  </div>
</Tabs>
