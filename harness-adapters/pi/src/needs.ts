import type { Lack } from '@omk-skills/adapter-kit/install';

/** Dated by pi's changelog. */
export const NEEDS: Required<Lack>[] = [
  { since: '0.82.0', what: 'PI_SESSION_ID', effect: 'a command cannot tell its conversation' },
  { since: '0.87.0', what: 'the `agent_before_settle` event', effect: 'no stop is held' },
];
