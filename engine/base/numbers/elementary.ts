/**
 * Transcendental functions that return the same bits on every host. The precision of `Math.log`, `Math.exp`, `**` and
 * the like is implementation-defined, and Node and Chromium differ in the last bit, so the linter forbids them in
 * `engine/` and `main/`. These use only arithmetic and `Math.sqrt`, which IEEE 754 rounds exactly.
 */
export { default as cbrt } from '@stdlib/math-base-special-cbrt';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as expm1 } from '@stdlib/math-base-special-expm1';
export { default as ln } from '@stdlib/math-base-special-ln';
export { default as log10 } from '@stdlib/math-base-special-log10';
export { default as log1p } from '@stdlib/math-base-special-log1p';
export { default as log2 } from '@stdlib/math-base-special-log2';
export { default as pow } from '@stdlib/math-base-special-pow';
export { default as sin } from '@stdlib/math-base-special-sin';
