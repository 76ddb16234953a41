export const MIB = 1024 * 1024;

/** Boardbench's own limits. Each problem states its contest's. */
export const MAX_BOARD_SIZE = 5_000;
export const MAX_QUERIES = 5_000_000;
export const MAX_FILE_BYTES = 256 * MIB;
export const MAX_SET_TESTS = 10_000;
export const MAX_SET_BYTES = 2048 * MIB;
