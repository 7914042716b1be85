/** An empty model, with a horizon and enough replications for confidence intervals. */
export const NEW_MODEL = 'run until 480 replications 20\n';

/** The smallest GPSS segment. Its START count is requested at the first run. */
export const NEW_GPSS_MODEL = '        GENERATE  10,5\n\n        TERMINATE 1\n';
