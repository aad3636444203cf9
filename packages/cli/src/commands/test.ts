import { tmpdir } from 'node:os';
import { dirname, relative } from 'node:path';
import type { Sandbox } from '@omk-skills/adapter-kit/driver';
import type { Diagnostic } from '@omk-skills/compiler';
import { apply, type PackSources, planInstall } from '@omk-skills/installer';
import { reportText } from '@omk-skills/lint';
import { createSandbox } from '@omk-skills/testing';
import { describeFailure, type Plan, readScenario } from '@omk-skills/testing/scenarios';
import colors from 'picocolors';
import { openPackSources } from '../install/context.ts';
import { counted, orDefault } from '../sources.ts';
import { type FoundScenario, findScenarios } from '../test/find.ts';
import { selectVenues, type Venue } from '../test/venues.ts';
import { UserError } from '../user-error.ts';

type Packs = ReturnType<PackSources['open']>;

export async function test(paths: string[], options: { harness?: string; keep?: boolean }): Promise<void> {
  const venues = await selectVenues(options.harness);
  const scenarios = readScenarios(orDefault(paths));
  const sources = openPackSources();
  const packsAt = new Map<string | undefined, Packs>();
  let failed = 0;
  try {
    for (const { root } of scenarios) if (!packsAt.has(root)) packsAt.set(root, sources.open(root));
    for (const venue of venues) {
      for (const { file, root, plan } of scenarios) {
        const sandbox = await createSandbox({ parent: tmpdir(), path: process.env.PATH ?? '' });
        try {
          const bundleDir = install(packsAt.get(root) ?? [], sources, venue, sandbox);
          const failure = await venue.play({ plan, harness: venue.adapter.id, sandbox, bundleDir });
          const name = relative('.', file);
          const verdict = failure ? colors.red('FAIL') : colors.green('pass');
          console.log(
            `${verdict} ${venue.adapter.id} ${name} ${colors.dim(plan.description ?? '')}`.trimEnd(),
          );
          if (failure) console.log(`\n${describeFailure(name, failure)}\n`);
          if (failure) failed++;
        } finally {
          if (options.keep) console.error(`Kept in ${dirname(sandbox.project)}`);
          else await sandbox.remove();
        }
      }
    }
  } finally {
    sources.close();
  }
  console.log(`\n${venues.length * scenarios.length - failed} passed, ${failed} failed.`);
  if (failed > 0) process.exitCode = 1;
}

function readScenarios(paths: string[]): (FoundScenario & { plan: Plan })[] {
  const diagnostics: Diagnostic[] = [];
  const scenarios = findScenarios(paths).flatMap((found) => {
    const plan = readScenario(found.file, diagnostics);
    return plan ? [{ ...found, plan }] : [];
  });
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  process.stderr.write(reportText(errors, process.cwd()));
  if (errors.length > 0)
    throw new UserError(`${counted(errors.length, 'error')} in the scenarios. None was played.`);
  if (scenarios.length === 0)
    throw new UserError(
      `No *.scenario.yaml was found under ${paths.join(', ')}. Write one beside a skill; \`omk-skills new\` shows how.`,
    );
  return scenarios;
}

/** Returns where the bundle went. */
function install(packs: Packs, sources: PackSources, venue: Venue, { home, project, env }: Sandbox): string {
  const place = {
    scope: 'user',
    home,
    project,
    env,
    platform: process.platform,
    node: process.execPath,
  } as const;
  const plan = planInstall({ ...venue, place, sources, force: false }, packs);
  apply([plan], home);
  return plan.layout.plugin;
}
