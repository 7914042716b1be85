/** The drawing primitives that a canvas and an SVG document have in common. */

export interface Stroke {
  readonly colour: string;
  readonly width: number;
  readonly dash?: readonly number[];
  readonly opacity?: number;
}

export interface Painter {
  line(x1: number, y1: number, x2: number, y2: number, stroke: Stroke): void;
  circle(x: number, y: number, radius: number, colour: string, fill: string): void;
  text(x: number, y: number, text: string, colour: string, align: 'start' | 'middle' | 'end'): void;
}

export interface Palette extends Readonly<Record<'text' | 'muted' | 'grid' | 'surface' | 'accent', string>> {
  readonly ofType: (index: number) => string;
}
