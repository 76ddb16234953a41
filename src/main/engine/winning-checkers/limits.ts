/** The contest's bounds on N. */
export const LEAST_SIZE = 4;
export const MOST_SIZE = 500;
