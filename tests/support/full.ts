// `pnpm test` has to be quick on any machine. `pnpm test:full` adds the real tools and the slow tests, and tries more cases.
export const IS_QUICK = process.env.OMK_TEST_DEPTH === 'quick';

/** How many cases a property test tries. With one seed, the quick ones are the first of the full ones. */
export const countCases = (quick: number, full: number): number => (IS_QUICK ? quick : full);
