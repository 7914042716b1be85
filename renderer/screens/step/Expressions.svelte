<!-- @component The dialog that edits a list of expressions: watches, or the hand table's columns. -->
<script lang="ts">
  import type { SessionInput } from '../../../engine/debugger/session.ts';
  import Dialog from '../../controls/Dialog.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import AddField from './AddField.svelte';
  import { findExpressionError } from './expression-error.ts';
  import RemovableList from './RemovableList.svelte';

  interface Props {
    title: string;
    subject: SessionInput;
    expressions: readonly string[];
    onchange: (expressions: string[]) => unknown;
    onclose: () => void;
  }

  let { title, subject, expressions, onchange, onclose }: Props = $props();

  async function addExpression(expression: string) {
    const error = await findExpressionError(subject, expression);
    if (!error && !expressions.includes(expression)) onchange([...expressions, expression]);
    return error;
  }
</script>

<Dialog {title} {onclose}>
  <AddField
    label={t('step:expression')}
    placeholder={subject.language === 'gpss' ? 'Q$LINE + F$SERVER' : 'Server.queue + Server.busy'}
    onadd={addExpression}
  />
  <RemovableList items={expressions} onremove={(index) => onchange(expressions.toSpliced(index, 1))} />
</Dialog>
