import type { Lack } from '@omk-skills/adapter-kit/install';

/** The last of the hook events that we use to arrive. */
export const NEEDS: Required<Lack>[] = [
  { since: '0.133.0', what: 'the SubagentStop hook', effect: "no role's approval is recorded" },
];
