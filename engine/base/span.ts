/** Offsets count UTF-16 units of the model text as it was given; lines and columns count from 1. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly line: number;
  readonly column: number;
}
