import type { Lack } from '@omk-skills/adapter-kit/install';

/** Dated by Kimi Code's changelog. */
export const NEEDS: Required<Lack>[] = [
  { since: '0.20.1', what: 'hooks in a plugin', effect: 'no keyword, loop or gate works' },
  { since: '0.31.0', what: 'agents in a plugin', effect: 'no role can run' },
  { since: '0.32.0', what: 'the TurnStarted hook', effect: 'a slash command is not seen' },
];
