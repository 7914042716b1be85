/** The operations that the GPSS part adds to the control program. They are called only if `hasGpss`. */
export const gpssHooks = {
  /** Takes the row that has just left the activation list, and returns the row to activate. */
  selectTransaction: (row: number): number => row,
  restartStatistics: (): void => {},
};
