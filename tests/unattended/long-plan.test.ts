// The same with 200 tasks is in tests/harnesses/, for the time that it takes.
import { expect, test } from 'vitest';
import { onWindows } from '../installing/support/user.ts';
import { IS_QUICK } from '../support/full.ts';
import { carryOutLongPlan } from './support/long-plan.ts';

test.skipIf(onWindows || IS_QUICK)(
  'each task is ticked and committed once, though the harness is killed',
  async () => {
    const { kills } = await carryOutLongPlan(6, 1);
    expect(kills).toBeGreaterThan(0);
  },
  180_000,
);
