import { getPaletteColour } from '../../engine/graphics/colours.ts';

export const THEME_CHOICES = ['system', 'light', 'dark'] as const;
export type ThemeChoice = (typeof THEME_CHOICES)[number];

const darkSchemeQuery = matchMedia('(prefers-color-scheme: dark)');

export const theme = $state<{ choice: ThemeChoice; resolved: 'light' | 'dark' }>({
  choice: 'system',
  resolved: 'light',
});

/** The attribute is set here and not in an effect, so that whatever reacts to `theme` finds the new tokens in place. */
export function setTheme(choice: ThemeChoice): void {
  const system = darkSchemeQuery.matches ? 'dark' : 'light';
  theme.choice = choice;
  theme.resolved = choice === 'system' ? system : choice;
  document.documentElement.dataset.theme = theme.resolved;
}

setTheme('system');
darkSchemeQuery.addEventListener('change', () => setTheme(theme.choice));

/** A design token such as `--accent` as `#rrggbb`, for canvases. It follows the theme. */
export function getTokenColour(token: `--${string}`): string {
  void theme.resolved;
  const colour = getComputedStyle(document.documentElement).getPropertyValue(token).trim();
  // The build shortens #ffffff to #fff, and callers append an opacity.
  return colour.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
}

/** `#rrggbb` for a chart's series, or for the process type with that index in the model. It follows the theme. */
export function getSeriesColour(index: number): string {
  return getPaletteColour(index, theme.resolved);
}
