import type { Diagram } from '../../../engine/diagram/model/graph.ts';
import { MONOCHROME_STYLE, renderDiagramSvg, type DiagramStyle } from '../../../engine/diagram/model/svg.ts';
import { getPaletteColour } from '../../../engine/graphics/colours.ts';

/** Returns SVG markup whose colours follow the window's theme. All text in it is escaped. */
export function renderThemedSvg(diagram: Diagram, { monochrome = false, interactive = false } = {}): string {
  const [text, surface] = ['var(--text)', 'var(--surface)'];
  const getTypeColour = (index: number): string =>
    `light-dark(${getPaletteColour(index)}, ${getPaletteColour(index, 'dark')})`;
  const style: DiagramStyle = monochrome
    ? { ...MONOCHROME_STYLE, palette: { text, surface, muted: text, ofType: () => text } }
    : { palette: { text, surface, muted: 'var(--muted)', ofType: getTypeColour } };
  return renderDiagramSvg(diagram, { ...style, interactive }).svg;
}
