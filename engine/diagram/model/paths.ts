/** SVG path data of basic shapes. */

export const formatBox = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const formatCircle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0Z`;

export const formatRhombus = (width: number, height: number): string =>
  `M${width / 2} 0L${width} ${height / 2}L${width / 2} ${height}L0 ${height / 2}Z`;

export const formatHexagon = (width: number, height: number, slant: number): string =>
  `M${slant} 0H${width - slant}L${width} ${height / 2}L${width - slant} ${height}H${slant}L0 ${height / 2}Z`;

export function formatRoundedBox(x: number, y: number, width: number, height: number, radius: number): string {
  const formatCorner = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${formatCorner(1, 1)}v${down}${formatCorner(-1, 1)}h${-across}${formatCorner(-1, -1)}v${-down}${formatCorner(1, -1)}Z`;
}
