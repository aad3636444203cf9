import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Dialect } from '@omk-skills/adapter-kit';
import type { Driver, ModelRequest, Sandbox } from '@omk-skills/adapter-kit/driver';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import { hookErrorLog } from '@omk-skills/hooks';
import { CONFIG_FILE } from '@omk-skills/project';
import { runGit } from '@omk-skills/project/git';
import { perform, yieldToUser } from './actions.ts';
import { checkExpectations } from './expectations.ts';
import { type Failure, Mismatch } from './failure.ts';
import { Floor } from './floor.ts';
import { Player } from './player.ts';
import { Project } from './project.ts';
import type { Plan } from './read.ts';

/** A whole workflow can be one turn, and the scenario itself bounds the number of requests. */
const TURN_LIMITS = { maxRequests: Number.POSITIVE_INFINITY, timeoutMs: 600_000 };

/** A harness, and a sandbox in which the packs are installed for it. */
export interface Stage {
  driver: Driver;
  dialect: Dialect;
  sandbox: Sandbox;
  bundleDir: string;
}

/** Text that a step brought the main agent, or a role. */
export interface Told {
  at: NonNullable<Failure['at']>;
  role?: string;
  text: string;
}

export interface Played {
  failure?: Failure;
  told: Told[];
}

/** Plays a scenario up to its first failure. */
export async function playScenario(plan: Plan, stage: Stage): Promise<Played> {
  const { driver, dialect, sandbox, bundleDir } = stage;
  const project = new Project(sandbox.project);
  const told: Told[] = [];
  let at: Failure['at'];
  const noteRequests = (requests: ModelRequest[]): void => {
    for (const { agent, role, newText } of requests)
      if (at && agent !== 'side' && newText) told.push({ at, role, text: newText });
  };
  const newPlayer = async (): Promise<Player> =>
    new Player(
      new Floor(await driver.open(sandbox, TURN_LIMITS)),
      project,
      dialect.goal,
      join(bundleDir, BUNDLE_PATHS.launcher),
      noteRequests,
    );

  let player = await newPlayer();
  try {
    project.create({ ...plan.files, ...(plan.config && { [CONFIG_FILE]: plan.config }) });
    runGit(['add', '--all'], { cwd: sandbox.project, env: sandbox.env });
    for (const { step, at: here } of plan.steps) {
      at = here;
      if (step.conversation) {
        await yieldToUser(player);
        const { conversation } = player.floor;
        await conversation[step.conversation === 'new' ? 'close' : step.conversation]();
        if (step.conversation === 'new') player = await newPlayer();
        player.told = '';
      }
      await perform(step, { player, project, can: driver.can });
      assertNoHookFailed(sandbox);
      checkExpectations(step, player.told, project);
    }
    return { told };
  } catch (error) {
    const diff = error instanceof Mismatch ? error.diff : undefined;
    return { told, failure: { at, message: (error as Error).message, diff } };
  } finally {
    await player.floor.conversation.close();
  }
}

/** A hook that fails lets everything through, which a scenario could take for the right decision. */
function assertNoHookFailed({ env }: Sandbox): void {
  const log = hookErrorLog(env);
  if (log && existsSync(log)) throw new Error(`A hook failed: ${readFileSync(log, 'utf8').trim()}`);
}
