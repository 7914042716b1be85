/** The user's breakpoints and watches. They belong to one model, and persist across its edits while they are valid. */
import type { Breakpoint } from '../../../engine/debugger/navigation/goals.ts';
import { type ActorNames, validateActorPattern } from '../../../engine/debugger/names.ts';
import type { SessionInput } from '../../../engine/debugger/session.ts';
import { steppingApi } from '../../features/stepping/api.ts';

/** The identity of an opened model, or the text of a saved run that differs from it. */
type Owner = symbol | string;

type ProbeSet = Pick<Probes, 'breakpoints' | 'watches' | 'columns' | 'traced'>;

/** `text` is the model text that the offsets of step breakpoints refer to. */
type SavedProbeSet = ProbeSet & { readonly text: string };

const EMPTY_SET: SavedProbeSet = { text: '', breakpoints: [], watches: [], columns: null, traced: [] };

const getBreakpointKey = (breakpoint: Breakpoint): string => JSON.stringify(breakpoint);

/** Maps `offset` from `oldText` to `text`. Returns null unless all changes lie on one side of it. */
function mapOffset(offset: number, oldText: string, text: string): number | null {
  if (text.startsWith(oldText.slice(0, offset + 1))) return offset;
  return text.endsWith(oldText.slice(offset)) ? offset + text.length - oldText.length : null;
}

/** Maps step breakpoints to the text of `subject`, and drops the probes that are invalid in it. */
async function updateProbeSet(saved: SavedProbeSet, subject: SessionInput, names: ActorNames): Promise<ProbeSet> {
  const filterValid = async (expressions: readonly string[], type?: 'bool'): Promise<string[]> => {
    const errors = await Promise.all(expressions.map((expression) => steppingApi.check({ subject, expression, type })));
    return expressions.filter((_, i) => !errors[i]);
  };
  const isValidPattern = (pattern: string): boolean => validateActorPattern(pattern, names) === null;
  const expressions = saved.breakpoints.flatMap((candidate) =>
    'expression' in candidate ? [candidate.expression] : [],
  );
  const conditions = await filterValid(expressions, 'bool');
  const breakpoints = saved.breakpoints.flatMap((candidate): Breakpoint[] => {
    if (candidate.kind === 'condition') return conditions.includes(candidate.expression) ? [candidate] : [];
    if (candidate.kind === 'process') return isValidPattern(candidate.name) ? [candidate] : [];
    if (candidate.kind !== 'step') return [candidate];
    const from = mapOffset(candidate.from, saved.text, subject.text);
    return from === null ? [] : [{ kind: 'step', from }];
  });
  const columns = await filterValid(saved.columns ?? []);
  return {
    breakpoints,
    watches: await filterValid(saved.watches),
    columns: columns.length > 0 ? columns : null,
    traced: saved.traced.filter(isValidPattern),
  };
}

class Probes {
  breakpoints = $state.raw<readonly Breakpoint[]>([]);
  watches = $state.raw<readonly string[]>([]);
  /** The hand table's state columns, or null for the defaults. */
  columns = $state.raw<readonly string[] | null>(null);

  /** The names whose activations the hand table shows; empty for all. */
  traced = $state.raw<readonly string[]>([]);

  #owner: Owner = '';
  #text = '';
  #requestCount = 0;
  readonly #savedSets = new Map<Owner, SavedProbeSet>();

  readonly steps = $derived(
    this.breakpoints.flatMap((candidate) => (candidate.kind === 'step' ? [candidate.from] : [])),
  );

  has(breakpoint: Breakpoint): boolean {
    return this.breakpoints.some((candidate) => getBreakpointKey(candidate) === getBreakpointKey(breakpoint));
  }

  toggle(breakpoint: Breakpoint): void {
    const others = this.breakpoints.filter((candidate) => getBreakpointKey(candidate) !== getBreakpointKey(breakpoint));
    this.breakpoints = this.has(breakpoint) ? others : [...others, breakpoint];
  }

  /** Saves the current owner's probes and loads those of `owner`. A new owner inherits them only if its text is equal. */
  async switchSubject(owner: Owner, subject: SessionInput, names: ActorNames): Promise<void> {
    const request = ++this.#requestCount;
    const { breakpoints, watches, columns, traced } = this;
    const current = { text: this.#text, breakpoints, watches, columns, traced };
    this.#savedSets.set(this.#owner, current);
    const saved = this.#savedSets.get(owner) ?? (current.text === subject.text ? current : EMPTY_SET);
    const updated = await updateProbeSet(saved, subject, names);
    if (request !== this.#requestCount) return;
    [this.#owner, this.#text] = [owner, subject.text];
    Object.assign(this, updated);
  }
}

export const probes = new Probes();
