<!-- @component `value` is updated only by valid input; invalid input stays in the field with an error message. -->
<script lang="ts">
  import { readTypedNumber, findAmbiguousComma } from '../../engine/base/i18n/typed-number.ts';
  import { getDecimalMark } from '../../engine/base/i18n/format-number.ts';
  import { locale, t } from '../platform/locale.svelte.ts';
  import type { FieldProps } from './Field.svelte';
  import TextField from './TextField.svelte';

  interface Props extends FieldProps {
    value?: number | null;
    min?: number;
    max?: number;
    integer?: boolean;
    /** An empty field gives null instead of a validation error. */
    optional?: boolean;
    placeholder?: string;
    disabled?: boolean;
    onchange?: (value: number | null) => void;
  }

  let { value = $bindable(null), min, max, integer, optional, onchange, error, ...rest }: Props = $props();

  /** The typed text and the `value` at that time. The text is displayed until `value` changes externally. */
  let lastInput = $state<{ text: string; value: number | null }>();

  const formattedValue = $derived(String(value ?? '').replace('.', getDecimalMark(locale.language)));
  const text = $derived(lastInput?.value === value ? lastInput.text : formattedValue);
  const validationError = $derived(lastInput?.value === value ? validateInput(text) : null);

  function validateInput(inputText: string): string | null {
    if (optional && inputText.trim() === '') return null;
    const ambiguousComma = findAmbiguousComma(inputText);
    if (ambiguousComma) return t('diagnostics:unclear-comma', ambiguousComma);
    const number = readTypedNumber(inputText);
    if (!Number.isFinite(number)) return t('shell:number.expected');
    if (integer && !Number.isInteger(number)) return t('shell:number.whole');
    if (min !== undefined && number < min) return t('shell:number.atLeast', { min });
    if (max !== undefined && number > max) return t('shell:number.atMost', { max });
    return null;
  }

  function handleInput(inputText: string) {
    if (validateInput(inputText) === null) {
      value = inputText.trim() === '' ? null : readTypedNumber(inputText);
      onchange?.(value);
    }
    lastInput = { text: inputText, value };
  }
</script>

<!-- The custom validity prevents an enclosing form from being submitted with the last valid value. -->
<TextField
  inputmode="decimal"
  bind:value={() => text, handleInput}
  error={validationError ?? error}
  {@attach (input: HTMLInputElement) => input.setCustomValidity(validationError ?? '')}
  {...rest}
/>
