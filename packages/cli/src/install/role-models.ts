import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Adapter } from '@omk-skills/adapter-kit/build';
import type { InstallContext } from '@omk-skills/adapter-kit/install';
import type { HarnessPlan } from '@omk-skills/installer';
import { CONFIG_FILE } from '@omk-skills/project';
import { listRoleModels, type ParsedConfig, parseConfig } from '@omk-skills/project/config';
import { selectHarnesses } from '../harnesses.ts';

// A harness reads a role's model from the role's file, so the config's `roles` is applied when that is written.

/** One project's choice must not reach the install that all of the user's projects share. */
function findConfigFile({ scope, project, home, env }: InstallContext): string {
  const userFolder = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'omk-skills');
  return join(scope === 'project' ? project : userFolder, CONFIG_FILE);
}

function readScopeConfig(place: InstallContext): ParsedConfig {
  const file = findConfigFile(place);
  return parseConfig(existsSync(file) ? readFileSync(file) : new Uint8Array());
}

function readRoleModels(place: InstallContext, harness: string): Map<string, string> {
  const entries = listRoleModels(readScopeConfig(place).config).filter(({ key }) => key === harness);
  return new Map(entries.map(({ owner, value }) => [owner, value]));
}

export function withRoleModels(adapter: Adapter, place: InstallContext): Adapter {
  const models = readRoleModels(place, adapter.id);
  return {
    ...adapter,
    emitRole: (role) => adapter.emitRole({ ...role, model: models.get(role.frontmatter.name) }),
  };
}

/** Says which of the user's choices have not reached a harness, and why. */
export function warnOfRoleModels(plans: HarnessPlan[]): void {
  const warnings = plans.flatMap((plan) => [...faultsInFile(plan), ...notApplied(plan)]);
  for (const warning of new Set(warnings)) console.error(warning);
}

function faultsInFile({ place, after }: HarnessPlan): string[] {
  const file = findConfigFile(place);
  const { config, problems } = readScopeConfig(place);
  const ids = selectHarnesses(undefined).map(({ adapter }) => adapter.id);
  return [
    ...problems.map(
      ({ line, message }) => `${file}:${line}: ${message} Until that is fixed, no role's model is set.`,
    ),
    ...listRoleModels(config)
      .filter(({ key }) => !ids.includes(key))
      .map(
        ({ path }) => `${file}: ${path.join('.')}: There is no such harness. The ids are ${ids.join(', ')}.`,
      ),
    ...after
      .flatMap(({ roles }) => roles)
      .filter(({ name }) => typeof config.roles?.[name] === 'string')
      .map(({ name }) => `${file}: roles.${name}: Name the harness too, as in { "${ids[0]}": "MODEL" }.`),
  ];
}

function notApplied({ place, adapter, after, fresh }: HarnessPlan): string[] {
  const file = findConfigFile(place);
  const warnings = [...readRoleModels(place, adapter.id).keys()].flatMap((role) => {
    const pack = after.find(({ roles }) => roles.some(({ name }) => name === role));
    if (!pack) return `${file}: roles.${role}: No installed pack has that role.`;
    return fresh.includes(pack.name)
      ? []
      : `If you have changed the model of ${role}, run \`omk-skills update\`.`;
  });
  const project: InstallContext = { ...place, scope: 'project' };
  if (place.scope === 'user' && readRoleModels(project, adapter.id).size > 0)
    warnings.push(
      `\`roles\` in ${findConfigFile(project)} holds only for an install with --scope project. For all your projects, put it in ${file}.`,
    );
  return warnings;
}
