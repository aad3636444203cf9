import type { GateKind } from './kind.ts';

export const planNamed: GateKind<undefined, { kind: 'plan-named' }> = {
  takes: [],
  needs: [],
  isFixed: true,
  unmet: (_, { run }) => (run.named_plan ? undefined : { kind: 'plan-named' }),
};

export const planAsked: GateKind<undefined, { kind: 'plan-asked' }> = {
  takes: [],
  needs: [],
  isFixed: true,
  unmet: (_, { run }) => (run.named_plan?.is_asked ? undefined : { kind: 'plan-asked' }),
};
