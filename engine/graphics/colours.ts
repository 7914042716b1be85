/** Distinguishable with the common kinds of colour blindness, and visible as a thin line on the theme's surface. */
const SERIES = {
  light: ['#2f6bd8', '#d9730d', '#0f8f74', '#c2418f', '#7a5bd6', '#9a8200', '#1592b8', '#c9413a', '#5f8f1f', '#77706a'],
  dark: ['#6ea2ff', '#f5a04a', '#3fc9a8', '#ee86c3', '#ad96f5', '#d8c24a', '#56c6e8', '#f58079', '#9bcb5a', '#b3aca5'],
} as const;

/** The colour of a chart's series, or of the process type with that index in the model. */
export function getPaletteColour(index: number, theme: keyof typeof SERIES = 'light'): string {
  return SERIES[theme][index % SERIES[theme].length];
}
