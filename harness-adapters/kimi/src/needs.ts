import type { Lack } from '@omk-skills/adapter-kit/install';

/** 2.1.0 lacks it, and no release between that and 2.11.1 has been run. */
export const NEEDS: Required<Lack>[] = [
  {
    since: '2.11.1',
    what: "hooks that can add to a subagent's prompt",
    effect: 'no reviewer gets its brief, and no verdict counts',
  },
];
