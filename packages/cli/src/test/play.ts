import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import type { Sandbox } from '@omk-skills/adapter-kit/driver';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { apply, planInstall } from '@omk-skills/installer';
import type { PackSources } from '@omk-skills/installer/sources';
import { reportText } from '@omk-skills/lint/reports';
import { createSandbox } from '@omk-skills/testing';
import { inProcess, type Plan, type Played, readScenario } from '@omk-skills/testing/scenarios';
import { openPackSources } from '../install/context.ts';
import { counted } from '../sources.ts';
import { UserError } from '../user-error.ts';
import { type FoundScenario, findScenarios } from './find.ts';
import type { Venue } from './venues.ts';

type Packs = ReturnType<PackSources['open']>;

export interface Scenario extends FoundScenario {
  plan: Plan;
}

export interface ScenarioResult extends Scenario, Played {
  harness: string;
  seconds: number;
}

/** Plays each scenario in each venue, in a sandbox of its own. */
export async function* playAll(
  scenarios: Scenario[],
  venues: Venue[],
  keep: boolean,
): AsyncGenerator<ScenarioResult> {
  const sources = openPackSources();
  const packsAt = new Map<string | undefined, Packs>();
  try {
    for (const { root } of scenarios) if (!packsAt.has(root)) packsAt.set(root, sources.open(root));
    for (const venue of venues) {
      for (const scenario of scenarios) {
        const started = performance.now();
        const sandbox = await createSandbox({
          parent: chooseSandboxParent(venue.adapter.id),
          path: process.env.PATH ?? '',
        });
        try {
          const harness = venue.adapter.id;
          const bundleDir = install(packsAt.get(scenario.root) ?? [], sources, venue, sandbox);
          const played = await venue.play({ plan: scenario.plan, harness, sandbox, bundleDir });
          yield { ...scenario, ...played, harness, seconds: (performance.now() - started) / 1000 };
        } finally {
          if (keep) console.error(`Kept in ${dirname(sandbox.project)}`);
          else await sandbox.remove();
        }
      }
    }
  } finally {
    sources.close();
  }
}

export function readScenarios(paths: string[]): Scenario[] {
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

/** A real harness's sandbox may give commands an empty /tmp of their own, which would hide the install. */
function chooseSandboxParent(harness: string): string {
  const mayBeHidden = harness !== inProcess.adapter.id && `${tmpdir()}/`.startsWith('/tmp/');
  return mayBeHidden && existsSync('/var/tmp') ? '/var/tmp' : tmpdir();
}
