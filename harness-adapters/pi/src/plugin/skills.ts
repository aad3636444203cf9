import { join } from 'node:path';
import { readBuildHarness } from '../builds.ts';
import { dialect, parseCommand, parseSkillCommand } from '../dialect.ts';
import { bridge, identifyConversation, on } from './bridge.ts';
import type { Harness } from './harness-api.ts';

const owners = new Map<string, Owner>();

/** Whose a skill is: of our build for pi, of our build for another harness, or the user's own. */
type Owner = 'ours' | 'foreign' | 'user';

function findOwner(skillFile: string): Owner {
  const bundle = join(skillFile, '../../..');
  if (!owners.has(bundle)) {
    const harness = readBuildHarness(bundle);
    owners.set(bundle, harness === dialect.id ? 'ours' : harness ? 'foreign' : 'user');
  }
  return owners.get(bundle) ?? 'user';
}

const isForeign = (skillFile: string): boolean => findOwner(skillFile) === 'foreign';

export function offerSkills(pi: Harness): void {
  // pi warns of two skills with one name, so each bundle offers only those in which it wins.
  on(pi, 'resources_discover', (_event, context) => {
    const winners = bridge.skills(identifyConversation(context)).map(({ dir }) => dir);
    return { skillPaths: bridge.skills().flatMap(({ dir }) => (winners.includes(dir) ? dir : [])) };
  });

  // Users point pi at another harness's skills, where our build for that one would take the place of this one.
  on(pi, 'before_agent_start', ({ systemPromptOptions: options }, context) => {
    if (!options.skills.some(({ filePath }) => isForeign(filePath))) return;
    const ours = new Map(bridge.skills(identifyConversation(context)).map(({ name, dir }) => [name, dir]));
    options.skills = options.skills.map((skill) => {
      const baseDir = isForeign(skill.filePath) && ours.get(skill.name);
      return baseDir ? { ...skill, baseDir, filePath: join(baseDir, 'SKILL.md') } : skill;
    });
  });
}

/** Whose skill or prompt template pi puts in the place of this prompt's command, if anybody's. */
export function ownerOfCommand(pi: Harness, prompt: string): Owner | undefined {
  const name = parseCommand(prompt);
  const file = name && pi.getCommands().find((command) => command.name === name)?.sourceInfo.path;
  if (!file) return undefined;
  return parseSkillCommand(prompt) ? findOwner(file) : 'user';
}
