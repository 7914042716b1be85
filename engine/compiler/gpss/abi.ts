/** Typed references to the kernel of a GPSS model. */
import type * as GpssExports from '../../kernel/gpss/index.ts';
import { type Emitters, abi } from '../abi.ts';

export type GpssKernel = typeof GpssExports;

export const gpssAbi = abi as typeof abi & Emitters<GpssKernel>;
