import type { Lack } from '@omk-skills/adapter-kit/install';

/** Dated by Copilot CLI's changelog. */
export const NEEDS: Required<Lack>[] = [
  { since: '1.0.65', what: "context from a prompt's hook", effect: '`$name` gives the model no skill' },
  { since: '1.0.86', what: 'repository instructions for custom agents', effect: 'no role sees AGENTS.md' },
  {
    since: '1.0.88',
    what: "hooks that start in the project's root",
    effect: "a project's hooks fail in a subfolder",
  },
];
