/** The tab or field that a message tells the user to edit, where that is not the field that shows the message. */
import type { MessageParams } from '../../../engine/base/i18n/message.ts';
import { parseModelText } from '../../../engine/frontends/plab/syntax/parse.ts';
import type { Range } from '../../../engine/frontends/plab/syntax/tree.ts';

interface DestinationRule {
  /** The id of a tab of the Model screen. */
  readonly tab: string;
  /** A key under `forms:field`. */
  readonly field?: string;
  /** The field belongs to the declaration of this kind that the message's `name` parameter names. */
  readonly owner?: 'resource' | 'list';
}

export interface Destination extends DestinationRule {
  /** The declaration that owns the field. */
  readonly range?: Range;
}

const RUN_UNTIL: DestinationRule = { tab: 'run', field: 'until' };
const RESOURCE_CAPACITY: DestinationRule = { tab: 'resources', field: 'capacity', owner: 'resource' };

const RULES: Readonly<Partial<Record<string, DestinationRule>>> = {
  'diagnostics:resource-expected': { tab: 'resources' },
  'diagnostics:resources-expected': { tab: 'resources' },
  'diagnostics:list-expected': { tab: 'resources' },
  'diagnostics:list-of-batch': { tab: 'resources' },
  'diagnostics:not-for-this-list': { tab: 'resources', field: 'members', owner: 'list' },
  'diagnostics:units-not-measured': RESOURCE_CAPACITY,
  'diagnostics:tally-expected': { tab: 'statistics' },
  'diagnostics:tally-assigned': { tab: 'statistics' },
  'diagnostics:only-in-outputs': { tab: 'statistics' },
  'diagnostics:param-assigned': { tab: 'data' },
  'diagnostics:local-array': { tab: 'data' },
  'diagnostics:clock-in-stop': RUN_UNTIL,
  'diagnostics:never-ends': RUN_UNTIL,
  'diagnostics:net-never-ends': RUN_UNTIL,
  'runtime:no-end-in-sight': RUN_UNTIL,
  'runtime:too-many-processes': { tab: 'resources' },
  'runtime:ends-in-warm-up': { tab: 'run', field: 'warmup' },
  'advice:overload': RESOURCE_CAPACITY,
  'advice:precision-missed': RUN_UNTIL,
  'advice:unsettled': RUN_UNTIL,
};

/** The tab of each kind of declaration that has the field `size`. */
const ARRAY_TABS: Readonly<Partial<Record<string, string>>> = {
  resource: 'resources',
  list: 'resources',
  counter: 'statistics',
  tally: 'statistics',
};

const parseDeclarations = (text: string) => parseModelText(text.replaceAll('\r\n', '\n')).declarations;

/** Returns the empty size field of the declaration `name`, or null if it has none. */
function findSizeField(name: string, text: string): Destination | null {
  const owner = parseDeclarations(text).find((node) => 'size' in node && !node.size && node.name.text === name);
  const tab = owner && ARRAY_TABS[owner.kind];
  return tab ? { tab, field: 'size', range: { from: owner.from, to: owner.to } } : null;
}

/** Returns null if the message `key` has no destination, or if the model `text` does not declare the field's owner. */
export function findDestination(key: string, params: MessageParams, text: string): Destination | null {
  if (key === 'diagnostics:not-an-array') return findSizeField(String(params.text), text);
  const rule = RULES[key];
  if (!rule?.owner) return rule ?? null;
  const [name] = String(params.name).split('[');
  const owner = parseDeclarations(text).find((node) => node.kind === rule.owner && node.name.text === name);
  return owner ? { ...rule, range: { from: owner.from, to: owner.to } } : null;
}
