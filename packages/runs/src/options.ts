import type { Project } from '@omk-skills/project';
import { CONFIG_FILE } from '@omk-skills/project';
import { camelCase, listSettings } from '@omk-skills/project/config';
import type { OptionDeclaration, Run, Workflow } from '@omk-skills/schema';
import { asRecord } from '@omk-skills/text';
import {
  closest,
  declaredFlags,
  fitsOption,
  listDefaults,
  MAX_ITERATIONS,
  own,
  readFlags,
} from '@omk-skills/workflow';
import { parse } from 'jsonc-parser';
import { refuse } from './problem.ts';

type Values = Run['flags'];

/** Where oh-my-claudecode keeps the same settings, under `omc`. */
const INHERITED_SETTINGS = '.claude/settings.json';
const SHORTEST_ABBREVIATION = 7;

/** Takes the workflow's own flags out of `text`. Any other `--word` is the task, unless it is a slip for one. */
export function takeFlags(text: string, workflow: Workflow): { flags: Values; task: string } {
  const declared = declaredFlags(workflow);
  const { values, others, task } = readFlags(text, declared);
  for (const typed of new Set(others.slice(0, 100))) {
    const meant = meantFlag(typed, Object.keys(declared));
    if (meant) refuse({ kind: 'misspelt-flag', typed, meant });
  }
  const flags = Object.fromEntries(
    values.map(([name, value]) => [name, checked(value, declared[name] as OptionDeclaration, `--${name}`)]),
  );
  if (!Number.isSafeInteger(flags[MAX_ITERATIONS] ?? 1))
    refuse({ kind: 'not-whole', flag: MAX_ITERATIONS, value: flags[MAX_ITERATIONS] });
  return { flags, task };
}

function meantFlag(typed: string, names: string[]): string | undefined {
  const word = typed.replace(/^[-–—]+/, '');
  // A phone turns two hyphens into a dash, but a dash also leads ordinary words.
  if (!typed.startsWith('--')) return names.find((name) => name === word);
  if (word.length < 4 || names.includes(word)) return undefined;
  const isShortFor = (name: string): boolean => word.length >= SHORTEST_ABBREVIATION && name.startsWith(word);
  return closest(word, names) ?? names.find(isShortFor);
}

function checked(value: unknown, option: OptionDeclaration, where: string): Values[string] {
  return fitsOption(value, option) ? value : refuse({ kind: 'bad-option', where, value, option });
}

export function readSettings(project: Project, skill: string, declared: Workflow['settings']): Values {
  if (!declared) return {};
  const section = camelCase(skill);
  const settings = listDefaults(declared);
  const inherited = asRecord(asRecord(asRecord(parse(project.read(INHERITED_SETTINGS) ?? '')).omc)[section]);
  for (const [key, value] of Object.entries(inherited)) {
    const option = own(declared, key);
    if (option) settings[key] = checked(value, option, `${INHERITED_SETTINGS}: omc.${section}.${key}`);
  }
  for (const { owner, key, value, path } of listSettings(project.config())) {
    if (camelCase(owner) !== section) continue;
    const where = `${CONFIG_FILE}: ${path.join('.')}`;
    const option =
      own(declared, key) ?? refuse({ kind: 'no-such-setting', where, skill, known: Object.keys(declared) });
    settings[key] = checked(value, option, where);
  }
  return settings;
}
