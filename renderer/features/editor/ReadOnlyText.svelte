<!-- @component Read-only model text, such as a saved run's. Its height fits the content. -->
<script lang="ts">
  import { EditorState } from '@codemirror/state';
  import { EditorView, lineNumbers } from '@codemirror/view';
  import type { ModelSource } from '../../../engine/frontends/languages.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { createModelAppearance } from './appearance.ts';

  let { text, language }: ModelSource = $props();

  function mountEditor(parent: HTMLElement) {
    const label = EditorView.contentAttributes.of({ 'aria-label': t('editor:label') });
    const extensions = [
      createModelAppearance(language),
      lineNumbers(),
      EditorView.lineWrapping,
      EditorState.readOnly.of(true),
      label,
    ];
    const view = new EditorView({ parent, doc: text, extensions });
    return () => view.destroy();
  }
</script>

<div {@attach mountEditor}></div>
