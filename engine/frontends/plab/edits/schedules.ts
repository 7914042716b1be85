/** The cyclic schedule of a declaration: the shifts of a resource, or the intensities of a source. */
import { createNameLookup } from '../../../ir/names.ts';
import type { Declaration, Expr, SyntaxTree } from '../syntax/tree.ts';
import { readArrayGrid, type Grid } from './grids.ts';
import { hasSyntaxError } from './nodes.ts';

export interface ScheduleForm {
  readonly kind: 'shifts' | 'rates';
  readonly name: string;
  /** Null unless the schedule is computed from exactly one array literal. */
  readonly grid: Grid | null;
  /** The `param` whose value is `grid`; null if the literal is in the declaration itself. */
  readonly parameterName: string | null;
}

type ScheduleArray = Pick<ScheduleForm, 'grid' | 'parameterName'>;

/** Follows arithmetic, as in `calls / 60`, and references to parameters. */
function listArrays(tree: SyntaxTree, expression: Expr): ScheduleArray[] {
  const parameters = tree.declarations.filter((node) => node.kind === 'param');
  const findParameter = createNameLookup(parameters, ({ name }) => name.text);
  const visited = new Set<Declaration>();
  const visitNode = (node: Expr, parameterName: string | null): ScheduleArray[] => {
    if (node.kind === 'array') return [{ grid: readArrayGrid(node), parameterName }];
    if (node.kind === 'group') return visitNode(node.inner, parameterName);
    if (node.kind === 'binary') return [node.left, node.right].flatMap((operand) => visitNode(operand, parameterName));
    const parameter = node.kind === 'name' ? findParameter(node.text) : undefined;
    if (!parameter || visited.has(parameter) || parameter.broken || hasSyntaxError(tree, parameter)) return [];
    visited.add(parameter);
    return visitNode(parameter.value, parameter.name.text);
  };
  return visitNode(expression, null);
}

/** Returns null if `declaration` has no schedule or has a syntax error. */
export function readScheduleForm(tree: SyntaxTree, declaration: Declaration): ScheduleForm | null {
  if (declaration.kind !== 'resource' && declaration.kind !== 'source') return null;
  const clause = declaration.kind === 'resource' ? declaration.capacity : declaration.rate;
  if (!clause || !declaration.per || declaration.broken || hasSyntaxError(tree, declaration)) return null;
  const arrays = listArrays(tree, clause.value);
  return {
    kind: declaration.kind === 'resource' ? 'shifts' : 'rates',
    name: declaration.name.text,
    ...(arrays.length === 1 ? arrays[0] : { grid: null, parameterName: null }),
  };
}
