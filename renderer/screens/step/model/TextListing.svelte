<!-- @component The read-only model text. The next statement is highlighted, and a gutter click toggles a
breakpoint. -->
<script lang="ts" module>
  import { GutterMarker } from '@codemirror/view';

  class BreakpointMarker extends GutterMarker {
    override elementClass = 'breakpoint';
  }
</script>

<script lang="ts">
  import { Compartment, EditorState, RangeSet } from '@codemirror/state';
  import { Decoration, EditorView, lineNumberMarkers, lineNumbers } from '@codemirror/view';
  import { buildOutline } from '../../../../engine/frontends/plab/edits/outline.ts';
  import { parseModelText } from '../../../../engine/frontends/plab/syntax/parse.ts';
  import type { BlockCounts, StatementExcerpt } from '../../../../engine/debugger/view.ts';
  import { createModelAppearance } from '../../../features/editor/appearance.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { probes } from '../probes.svelte.ts';
  import { listAlgorithms } from './algorithms.ts';
  import { createBlockGutters } from './block-gutters.ts';

  interface Props {
    text: string;
    next: StatementExcerpt | null;
    /** Set for a GPSS model. */
    blocks?: readonly BlockCounts[];
  }

  let { text, next, blocks }: Props = $props();
  const language = $derived(blocks ? 'gpss' : 'plab');
  /** Unlike the prop, this does not invalidate the editor when the parent's state changes. */
  const documentText = $derived(text);
  let editor = $state.raw<EditorView>();

  const markerCompartment = new Compartment();
  const steps = $derived(
    blocks ??
      listAlgorithms(parseModelText(documentText)).flatMap(({ body }) =>
        buildOutline(body).filter(({ kind }) => kind === 'step'),
      ),
  );

  function toggleBreakpoint(_: EditorView, line: { from: number; to: number }) {
    const onLine = steps.filter(({ from }) => from >= line.from && from <= line.to);
    const step = onLine.find(({ from }) => probes.steps.includes(from)) ?? onLine.at(0);
    if (step) probes.toggle({ kind: 'step', from: step.from });
    return true;
  }

  function mountEditor(parent: HTMLElement) {
    const extensions = [
      createModelAppearance(language),
      EditorState.readOnly.of(true),
      language === 'gpss' ? EditorState.tabSize.of(2) : EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': t('step:model.text'), tabindex: '0' }),
      lineNumbers({ domEventHandlers: { mousedown: toggleBreakpoint } }),
      markerCompartment.of([]),
    ];
    const view = (editor = new EditorView({ parent, doc: documentText, extensions }));
    return () => view.destroy();
  }

  $effect(() => {
    if (!editor) return;
    const { doc } = editor.state;
    const breakpointMarkers = probes.steps.map((from) => new BreakpointMarker().range(doc.lineAt(from).from));
    const heading =
      next && Decoration.mark({ class: 'next' }).range(next.from, Math.min(next.to, doc.lineAt(next.from).to));
    editor.dispatch({
      effects: [
        markerCompartment.reconfigure([
          lineNumberMarkers.of(RangeSet.of(breakpointMarkers, true)),
          blocks ? createBlockGutters(blocks, doc) : [],
          EditorView.decorations.of(Decoration.set(heading ?? [])),
        ]),
        ...(next ? [EditorView.scrollIntoView(next.from, { yMargin: 48 })] : []),
      ],
    });
  });
</script>

<div {@attach mountEditor}></div>

<style>
  div,
  div :global(.cm-editor) {
    height: 100%;
    font-size: 0.96em;
  }

  div :global(.cm-lineNumbers) {
    cursor: pointer;
  }

  div :global(:is(.entryCount, .currentCount) .cm-gutterElement) {
    padding: 0 2px;
    text-align: right;
  }

  div :global(.entryCount) {
    color: var(--text);
  }

  div :global(.currentCount span) {
    padding: 0 3px;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
  }

  div :global(.next) {
    border-radius: 3px;
    background: var(--accent-soft);
    box-shadow: 0 0 0 1.5px var(--accent);
  }

  div :global(.cm-gutterElement.breakpoint) {
    border-radius: 0 10px 10px 0;
    background: var(--danger);
    color: var(--surface);
  }
</style>
