<script lang="ts">
  import Card from '../../controls/Card.svelte';
  import Page from '../../controls/Page.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import Grading from './Grading.svelte';
  import Variants from './Variants.svelte';
</script>

<Page title={t('teacher:title')}>
  <Card title={t('teacher:variants-title')}><Variants /></Card>
  <Card title={t('teacher:grading-title')}><Grading /></Card>
</Page>
