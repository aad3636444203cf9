import { PROMPT_COMMANDS, ROLE_PREFIX } from '../capabilities.ts';
import type { Bundles } from './bundles.ts';
import type { Config } from './harness-api.ts';
import { addServers, limitMcpTools } from './pack-code.ts';

/** Adds the skills, their commands and the roles to the loaded config, so that no file of the user's is edited. */
export function configure(config: Config, bundles: Bundles): void {
  const skills = [...bundles.skills().values()];
  config.skills = {
    ...config.skills,
    paths: [...(config.skills?.paths ?? []), ...skills.map(({ dir }) => dir)],
  };

  // The harness's own command for a skill would replace `$1` in its text, and run its `!` commands.
  const commands = skills
    .filter(({ name }) => !PROMPT_COMMANDS.includes(name))
    .map(({ name, description }) => [name, { template: commandTemplate(name), description }]);
  config.command = { ...Object.fromEntries(commands), ...config.command };

  addServers(config, bundles);
  config.agent ??= {};
  for (const role of bundles.roles().values()) {
    const { name, description, prompt, denied, model } = role;
    const denials = denied
      ? [...denied.map((permission) => [permission, 'deny']), ...limitMcpTools(role, config)]
      : [];
    // What the user sets for the role, such as its model, wins.
    const own = config.agent[ROLE_PREFIX + name];
    config.agent[ROLE_PREFIX + name] = {
      description,
      prompt,
      mode: 'subagent',
      ...(model?.includes('/') && { model }),
      ...own,
      permission: { ...Object.fromEntries(denials), ...own?.permission },
    };
  }
}

export const commandTemplate = (name: string): string => `[omk] /${name}`;
