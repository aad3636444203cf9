import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { json, text } from 'node:stream/consumers';
import { type Driver, findExecutable, type Sandbox } from '@omk-skills/adapter-kit/driver';
import { type Plan, type Played, playScenario } from '@omk-skills/testing/scenarios';
import { selectHarnesses } from '../harnesses.ts';
import { UserError } from '../user-error.ts';

export interface Job {
  plan: Plan;
  harness: string;
  sandbox: Sandbox;
  bundleDir: string;
}

export function assertRunnable({ id, executable, minimumNode }: Driver): void {
  if (!findExecutable(executable, process.env.PATH ?? ''))
    throw new UserError(`\`${executable}\` is not on the PATH. Install ${id}, or leave it out of --harness.`);
  const version = spawnSync('node', ['-p', 'process.versions.node'], { encoding: 'utf8' }).stdout?.trim();
  if (!(Number.parseInt(version, 10) >= minimumNode))
    throw new UserError(
      `${id} needs Node ${minimumNode} or later, and the PATH has ${version || 'none'}. Put a newer one first on the PATH.`,
    );
}

/** The scripted model must share the harness's network, so both run in a child. Installing may need the real one. */
export async function playInChild(job: Job, isolation: string[]): Promise<Played> {
  const [command = '', ...args] = [...isolation, process.execPath, process.argv[1] ?? '', 'play-scenario'];
  const child = spawn(command, args, { env: job.sandbox.env, stdio: ['pipe', 'pipe', 'inherit'] });
  child.stdin.end(JSON.stringify(job));
  const [output, [code, signal]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  return code === 0
    ? JSON.parse(output)
    : { told: [], failure: { message: `The player ended with ${code ?? signal}.` } };
}

export async function playFromParent(): Promise<void> {
  const { plan, harness: id, sandbox, bundleDir } = (await json(process.stdin)) as Job;
  for (const { dialect, loadDriver } of selectHarnesses(id)) {
    const played = await playScenario(plan, { driver: await loadDriver(), dialect, sandbox, bundleDir });
    process.stdout.write(JSON.stringify(played));
  }
}
