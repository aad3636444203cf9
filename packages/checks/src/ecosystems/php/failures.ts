import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: {
    phpunit: /There (?:was|were) \d+ (?:failure|error)s?:/,
    pest: /FAILED {2,}\S/,
    interpreter: /(?:PHP )?(?:Parse|Fatal) error: /,
  },
};
