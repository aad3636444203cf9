import { delimiter } from 'node:path';
import { driver as claudeCode } from '@omk-skills/adapter-claude-code/driver';
import { driver as codex } from '@omk-skills/adapter-codex/driver';
import { driver as deepseekHarness } from '@omk-skills/adapter-deepseek-harness/driver';
import { driver as kimi } from '@omk-skills/adapter-kimi/driver';
import {
  type ConversationOptions,
  type Driver,
  findExecutable,
  type Sandbox,
} from '@omk-skills/adapter-kit/driver';
import { createSandbox } from '@omk-skills/testing';
import { beforeEach, describe, onTestFinished } from 'vitest';
import { HARNESSES } from '../../../packages/cli/src/harnesses.ts';
import { findNodeFolder, programFolders, SHARED_CACHES, sandboxFolder } from './locations.ts';

export { claudeCode, codex, deepseekHarness, kimi };

/** Every harness that the CLI lists. */
export const everyHarness = await Promise.all(HARNESSES.map(({ loadDriver }) => loadDriver()));

/** All that the CLI has of a driver's harness. */
export const findHarness = ({ id }: Driver) => HARNESSES.find(({ adapter }) => adapter.id === id);

const nodeFolders = new Map(everyHarness.map((driver) => [driver.id, findNodeFolder(driver.minimumNode)]));

export function pathFor(driver: Driver) {
  return [...programFolders(driver.id), nodeFolders.get(driver.id), process.env.PATH].join(delimiter);
}

function whyMissing(driver: Driver) {
  if (!findExecutable(driver.executable, programFolders(driver.id).join(delimiter))) {
    return `${driver.id} is not installed: run pnpm test:harnesses with a network`;
  }
  if (driver === deepseekHarness && process.platform === 'linux' && !findExecutable('bwrap', pathFor(driver)))
    return `${driver.id} needs bubblewrap: install it, or put it in .cache/bubblewrap`;
  if (!nodeFolders.get(driver.id))
    return `${driver.id} needs Node ${driver.minimumNode}: set OMK_NODE24 to one`;
}

/** Skips the enclosing suite's tests when one of these harnesses is missing. In CI they fail. */
export function requireHarnesses(...needed: Driver[]) {
  beforeEach((context) => {
    const reason = needed.map(whyMissing).find(Boolean);
    if (reason && process.env.CI) throw new Error(reason);
    if (reason) context.skip(reason);
  });
}

/** One suite for each harness, named by its id, so that `-t codex` picks one. */
export function eachHarness(define: (driver: Driver) => void, chosen = everyHarness) {
  for (const driver of chosen) {
    describe(driver.id, () => {
      requireHarnesses(driver);
      define(driver);
    });
  }
}

/** A sandbox that lasts for the current test. `OMK_KEEP_SANDBOXES=1` leaves it in `/var/tmp` to be looked at. */
export async function sandboxFor(driver: Driver) {
  const sandbox = await createSandbox({ parent: sandboxFolder, path: pathFor(driver) });
  Object.assign(sandbox.env, SHARED_CACHES);
  if (!process.env.OMK_KEEP_SANDBOXES) onTestFinished(sandbox.remove);
  return sandbox;
}

/** A conversation that lasts for the current test. The sandbox may have been made for another harness. */
export async function open(driver: Driver, sandbox: Sandbox, options?: ConversationOptions) {
  const conversation = await driver.open(
    { ...sandbox, env: { ...sandbox.env, PATH: pathFor(driver) } },
    options,
  );
  onTestFinished(() => conversation.close());
  return conversation;
}
