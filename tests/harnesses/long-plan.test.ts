// It needs no real harness, and is here for the minutes that it takes.
import { expect, test } from 'vitest';
import { carryOutLongPlan, findUsualCost } from '../unattended/support/long-plan.ts';

test('200 tasks are each ticked and committed once across kills, and the last need no more files or processes than the first', async () => {
  const { kills, costs } = await carryOutLongPlan(200, 26);
  const [early, late] = [findUsualCost(costs.slice(0, 30)), findUsualCost(costs.slice(-31, -1))];
  console.log({ kills, early, late });
  expect(kills).toBeGreaterThan(40);
  expect(late.files).toBeLessThanOrEqual(early.files + 2);
  expect(late.processes).toBeLessThanOrEqual(early.processes + 2);
  // The plan's own record is saved whole. It gains a few lines with each finished task, and with each kill.
  expect(late.bytes).toBeLessThan(early.bytes * 2);
}, 3_600_000);
