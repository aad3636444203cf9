// It needs no real harness, and is here for the minutes that it takes.
import { expect, test } from 'vitest';
import { carryOutLongPlan, findUsualCost } from '../unattended/support/long-plan.ts';

test('200 tasks are each ticked and committed once across kills, and the last cost what the first did', async () => {
  const { kills, costs } = await carryOutLongPlan(200, 26);
  const [early, late] = [findUsualCost(costs.slice(0, 30)), findUsualCost(costs.slice(-31, -1))];
  console.log({ kills, early, late });
  expect(kills).toBeGreaterThan(40);
  expect(late.files).toBeLessThanOrEqual(early.files + 2);
  expect(late.processes).toBeLessThanOrEqual(early.processes + 2);
  // The plan's own record gains a few lines with each kill, and is saved whole.
  expect(late.bytes).toBeLessThan(early.bytes * 1.5);
}, 3_600_000);
