const { FUZZ = '1', FUZZ_SEED = '9' } = process.env;

/** Settings for a property test. `FUZZ=100` makes each a hundred times as long. */
export const runs = (usual) => ({ seed: Number(FUZZ_SEED), numRuns: usual * Number(FUZZ) });
