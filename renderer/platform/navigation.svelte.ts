import { preserveAcrossReload } from './reload.ts';

/**
 * The arguments of each screen, by directory name. A screen adds its entry from its `screen.ts`:
 * `declare module '../../platform/navigation.svelte.ts' { interface ScreenArguments { compare: { runs?: number[] } } }`
 */
export interface ScreenArguments {
  start: Record<string, never>;
}

interface ScreenRoute {
  readonly screen: string;
  args: object;
}

let currentRoute: ScreenRoute = $state.raw(
  preserveAcrossReload('route', () => currentRoute) ?? { screen: 'start', args: {} },
);

export const getCurrentRoute = (): ScreenRoute => currentRoute;

/** Discards arguments that the current screen has consumed, without remounting it. */
export function clearRouteArguments(): void {
  currentRoute.args = {};
}

/** The screen is remounted on each call, so state that must persist belongs in a module beside it. */
export function navigateToScreen<Id extends string>(
  screen: Id,
  args?: Id extends keyof ScreenArguments ? ScreenArguments[Id] : object,
): void {
  currentRoute = { screen, args: args ?? {} };
}
