import type { Project } from '@omk-skills/project';
import { CONFIG_FILE } from '@omk-skills/project';
import { camelCase, listSettings } from '@omk-skills/project/config';
import type { Run, Workflow } from '@omk-skills/schema';
import { asRecord } from '@omk-skills/text';
import { checkOption, listDefaults, own } from '@omk-skills/workflow';
import { parse } from 'jsonc-parser';
import { refuse } from '../problem.ts';

type Values = Run['flags'];

/** Where oh-my-claudecode keeps the same settings, under `omc`. */
const INHERITED_SETTINGS = '.claude/settings.json';

export function readSettings(project: Project, skill: string, declared: Workflow['settings']): Values {
  if (!declared) return {};
  const section = camelCase(skill);
  const settings = listDefaults(declared);
  const inherited = asRecord(asRecord(asRecord(parse(project.read(INHERITED_SETTINGS) ?? '')).omc)[section]);
  for (const [key, value] of Object.entries(inherited)) {
    const option = own(declared, key);
    if (option) settings[key] = checkOption(value, option, `${INHERITED_SETTINGS}: omc.${section}.${key}`);
  }
  for (const { owner, key, value, path } of listSettings(project.config())) {
    if (camelCase(owner) !== section) continue;
    const where = `${CONFIG_FILE}: ${path.join('.')}`;
    const option =
      own(declared, key) ?? refuse({ kind: 'no-such-setting', where, skill, known: Object.keys(declared) });
    settings[key] = checkOption(value, option, where);
  }
  return settings;
}
