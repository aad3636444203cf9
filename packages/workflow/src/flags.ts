import type { OptionDeclaration } from '@omk-skills/schema';
import { fold } from '@omk-skills/text';
import { own } from './own.ts';

// Chinese and Japanese put no space around a flag.
const CJK = '[\\u3000-\\ud7ff，：；]';

export interface ReadFlags {
  /** Each declared flag that was given, with a value that may not fit it. */
  values: [name: string, value: unknown][];
  /** Words that look like a flag and are not declared, with their dashes. They stay in the task. */
  others: string[];
  task: string;
}

/** Takes the declared flags out of `text`. All that stands in backticks is the task. */
export function readFlags(text: string, declared: Record<string, OptionDeclaration>): ReadFlags {
  const values: ReadFlags['values'] = [];
  const others: string[] = [];
  const task = text.replace(
    flagPattern(declared),
    (whole, switchName?: string, switchValue = 'true', valueName?: string, value = '', other?: string) => {
      if (other) others.push(other);
      const name = switchName ?? valueName;
      const option = name === undefined ? undefined : declared[name];
      if (name === undefined || !option) return whole;
      values.push([name, fromText(switchName ? switchValue : unquoted(value), option)]);
      return '';
    },
  );
  return {
    values,
    others,
    task: unquoted(
      task
        .trimStart()
        .replace(/^[，：、；。]/, '')
        .trim(),
    ),
  };
}

/** Captures a switch and its value, another flag and its value, or a stranger; for text in backticks, nothing. */
function flagPattern(declared: Record<string, OptionDeclaration>): RegExp {
  const named = (...types: string[]): string =>
    Object.entries(declared)
      .flatMap(([name, option]) => (types.includes(typeof option.default) ? name : []))
      .join('|') || '(?!)';
  const number = `(?=[\\d０-９])(?<=--(?:${named('number')})[=＝ \\t]+)[\\d０-９]+(?!\\.\\d)`;
  const asSwitch = `(${named('boolean')})(?:[=＝](true|false|\\S*))?`;
  const withValue = `(${named('number', 'string')})(?:(?:[=＝]|[ \\t]+)("[^"]*"|${number}|\\S*))?`;
  // Only the first of a row of blanks may begin a match, or the row would be read once for each.
  const lead = `(?:^|(?<![ \\t])[ \\t]+|(?<=\\n|${CJK}))`;
  const flag = `--(?:${asSwitch}|${withValue})(?=\\s|$|${CJK})`;
  return new RegExp(`\`[^\`]*\`|${lead}(?:${flag}|((?:--?|[–—])[A-Za-z0-9][\\w-]*))`, 'g');
}

function unquoted(text: string): string {
  return /^"[^"]*"$/.test(text) ? text.slice(1, -1) : text;
}

function fromText(text: string, option: OptionDeclaration): unknown {
  if (typeof option.default === 'boolean') return own({ true: true, false: false }, text) ?? text;
  const number = Number(fold(text));
  return typeof option.default === 'number' && text !== '' && Number.isFinite(number) ? number : text;
}
