import type { Lack } from '@omk-skills/adapter-kit/install';

/** Dated by Claude Code's changelog. */
export const NEEDS: Required<Lack>[] = [
  { since: '2.1.139', what: 'hooks with `args`', effect: 'none of our hooks runs' },
  { since: '2.1.157', what: 'plugins in the skills folder', effect: 'it does not load the omk plugin' },
  { since: '2.1.163', what: 'context from a Stop hook', effect: 'no loop is kept going' },
];
