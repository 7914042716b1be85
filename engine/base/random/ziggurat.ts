/**
 * Marsaglia and Tsang's ziggurat. The density is covered by 256 layers of equal area; a word's low byte picks a layer and
 * the rest a point along it, which about 98 times in 100 lies under the layer above and needs no further test.
 * A `+` before the rare call tells V8 that it gives a number; without it the common result is boxed too.
 */
import { exp, ln } from '../numbers/elementary.ts';
import { getFractionBits, generateWord, random } from './stream.ts';

const LAYERS = 256;
const EXPONENTIAL_TAIL = 7.69711747013105;
const EXPONENTIAL_AREA = 0.003949659822581557;
const NORMAL_TAIL = 3.654152885361009;
const NORMAL_AREA = 0.004928673233974655;

type Curve = (x: number) => number;

/** From the bottom up. Layer 0 stands for the rectangle up to `tail` together with the tail itself. */
function computeLayerWidths(tail: number, area: number, height: Curve, widthAt: Curve): Float64Array {
  const widths = new Float64Array(LAYERS + 1);
  widths[0] = area / height(tail);
  widths[1] = tail;
  for (let i = 1; i < LAYERS - 1; i++) widths[i + 1] = widthAt(height(widths[i]) + area / widths[i]);
  return widths;
}

const computeExponentialCurve: Curve = (x) => exp(-x);
const computeNormalCurve: Curve = (x) => exp(-0.5 * x * x);

const exponentialWidths = computeLayerWidths(
  EXPONENTIAL_TAIL,
  EXPONENTIAL_AREA,
  computeExponentialCurve,
  (y) => -ln(y),
);
const exponentialHeights = exponentialWidths.map(computeExponentialCurve);
const normalWidths = computeLayerWidths(NORMAL_TAIL, NORMAL_AREA, computeNormalCurve, (y) => Math.sqrt(-2 * ln(y)));
const normalHeights = normalWidths.map(computeNormalCurve);

function sampleLayerHeight(state: Int32Array, offset: number, heights: Float64Array, layer: number): number {
  return heights[layer] + random(state, offset) * (heights[layer + 1] - heights[layer]);
}

/** Mean 1; never 0. */
export function sampleStandardExponential(state: Int32Array, offset: number): number {
  const word = generateWord(state, offset);
  const layer = word & 255;
  const x = (((word >>> 8) + getFractionBits(state, offset)) / 16777216) * exponentialWidths[layer];
  return x < exponentialWidths[layer + 1] ? x : +sampleExponentialEdge(state, offset, layer, x);
}

function sampleExponentialEdge(state: Int32Array, offset: number, layer: number, x: number): number {
  if (layer === 0) return EXPONENTIAL_TAIL + sampleStandardExponential(state, offset);
  return sampleLayerHeight(state, offset, exponentialHeights, layer) < computeExponentialCurve(x)
    ? x
    : sampleStandardExponential(state, offset);
}

/** Mean 0, standard deviation 1. */
export function sampleStandardNormal(state: Int32Array, offset: number): number {
  const word = generateWord(state, offset);
  const layer = word & 255;
  const x = (((word >> 8) + getFractionBits(state, offset)) / 8388608) * normalWidths[layer];
  return Math.abs(x) < normalWidths[layer + 1] ? x : +sampleNormalEdge(state, offset, layer, x);
}

function sampleNormalEdge(state: Int32Array, offset: number, layer: number, x: number): number {
  if (layer === 0) return Math.sign(x) * sampleNormalTail(state, offset);
  return sampleLayerHeight(state, offset, normalHeights, layer) < computeNormalCurve(x)
    ? x
    : sampleStandardNormal(state, offset);
}

function sampleNormalTail(state: Int32Array, offset: number): number {
  for (;;) {
    const excess = sampleStandardExponential(state, offset) / NORMAL_TAIL;
    if (2 * sampleStandardExponential(state, offset) > excess * excess) return NORMAL_TAIL + excess;
  }
}
