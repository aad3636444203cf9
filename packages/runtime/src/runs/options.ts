import type { OptionDeclaration, Run, Workflow } from '@omk-skills/schema';
import { CONFIG_FILE, fold } from '@omk-skills/schema';
import { parse } from 'jsonc-parser';
import { recordOf } from '../json-hooks.ts';
import { own } from '../machine/values.ts';
import type { Project } from '../project/project.ts';
import { Refusal } from '../refusal.ts';

type Values = Run['flags'];

export const MAX_ITERATIONS = 'max-iterations';
/** Where oh-my-claudecode keeps the same settings, under `omc`. */
const INHERITED_SETTINGS = '.claude/settings.json';

// Chinese and Japanese put no space around a flag.
const CJK = '[\\u3000-\\ud7ff，：；]';

export function declaredFlags(workflow: Workflow): Record<string, OptionDeclaration> {
  return { ...workflow.flags, [MAX_ITERATIONS]: { default: workflow[MAX_ITERATIONS] ?? 50, min: 1 } };
}

export function defaultsOf(declared: Record<string, OptionDeclaration> = {}): Values {
  return Object.fromEntries(Object.entries(declared).map(([name, option]) => [name, option.default]));
}

/** Takes the workflow's own flags out of `text`. Any other `--word`, and all in backticks, is the task. */
export function takeFlags(text: string, workflow: Workflow): { flags: Values; task: string } {
  const flags: Values = {};
  const declared = declaredFlags(workflow);
  const task = text.replace(
    flagPattern(declared),
    (whole, switchName?: string, switchValue: string = 'true', valueName?: string, value: string = '') => {
      const name = switchName ?? valueName;
      const option = name === undefined ? undefined : declared[name];
      if (name === undefined || !option) return whole;
      flags[name] = checked(
        fromText(switchName ? switchValue : unquoted(value), option),
        option,
        `--${name}`,
      );
      return '';
    },
  );
  if (!Number.isSafeInteger(flags[MAX_ITERATIONS] ?? 1))
    throw new Refusal(`--${MAX_ITERATIONS} must be a whole number, not ${flags[MAX_ITERATIONS]}.`);
  return { flags, task: unquoted(task.replace(/^\s*[，：、；。]/, '').trim()) };
}

/** Captures a switch and its value, or another flag and its value; for text in backticks, nothing. */
function flagPattern(declared: Record<string, OptionDeclaration>): RegExp {
  const named = (...types: string[]): string =>
    Object.entries(declared)
      .flatMap(([name, option]) => (types.includes(typeof option.default) ? name : []))
      .join('|') || '(?!)';
  const number = `(?<=--(?:${named('number')})[=＝ \\t]+)[\\d０-９]+`;
  const asSwitch = `(${named('boolean')})(?:[=＝](true|false|\\S*))?`;
  const withValue = `(${named('number', 'string')})(?:(?:[=＝]|[ \\t]+)("[^"]*"|${number}|\\S*))?`;
  const flag = `(?:^|[ \\t]+|(?<=\\n|${CJK}))--(?:${asSwitch}|${withValue})(?=\\s|$|${CJK})`;
  return new RegExp(`\`[^\`]*\`|${flag}`, 'g');
}

function unquoted(text: string): string {
  return /^"[^"]*"$/.test(text) ? text.slice(1, -1) : text;
}

function fromText(text: string, option: OptionDeclaration): unknown {
  if (typeof option.default === 'boolean') return own({ true: true, false: false }, text) ?? text;
  const number = Number(fold(text));
  return typeof option.default === 'number' && text !== '' && Number.isFinite(number) ? number : text;
}

function checked(
  value: unknown,
  { default: sample, min, max }: OptionDeclaration,
  where: string,
): Values[string] {
  const inRange = typeof value !== 'number' || (value >= (min ?? value) && value <= (max ?? value));
  if (typeof value === typeof sample && inRange) return value as Values[string];
  const kind =
    typeof sample === 'boolean' ? 'true or false' : typeof sample === 'number' ? 'a number' : 'text';
  const range = [
    min === undefined ? '' : `, at least ${min}`,
    max === undefined ? '' : `, at most ${max}`,
  ].join('');
  throw new Refusal(`${where} must be ${kind}${range}, not ${JSON.stringify(value).slice(0, 60)}.`);
}

export function readSettings(project: Project, skill: string, declared: Workflow['settings']): Values {
  if (!declared) return {};
  const section = skill.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const settings = defaultsOf(declared);
  const inherited = recordOf(recordOf(recordOf(parse(project.read(INHERITED_SETTINGS) ?? '')).omc)[section]);
  for (const [key, value] of Object.entries(inherited)) {
    const option = own(declared, key);
    if (option) settings[key] = checked(value, option, `${INHERITED_SETTINGS}: omc.${section}.${key}`);
  }
  for (const [key, value] of Object.entries(recordOf(project.config()[section]))) {
    const option = own(declared, key);
    if (!option)
      throw new Refusal(
        `${CONFIG_FILE}: ${section}.${key} is no setting of ${skill}, which has ${Object.keys(declared).join(', ')}.`,
      );
    settings[key] = checked(value, option, `${CONFIG_FILE}: ${section}.${key}`);
  }
  return settings;
}
