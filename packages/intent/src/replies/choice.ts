import { fold } from '@omk-skills/text';
import { isAgreeable, readAssent } from './assent.ts';
import { plainText, takeLabels } from './plain.ts';

export const TAKES_ASSENT = ['approve', 'confirm'];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** What an option's label ends with, as in `Aprobar (approve)`. */
export const formatOptionLabel = (id: string): string => `(${id})`;

/** The option that a reply picks. Each word must be a label, agreement or courtesy, so a condition picks none. */
export function readChoice(
  reply: string,
  choices: Record<string, string[]>,
  { byPosition = true, clicked = false } = {},
): string | undefined {
  const ids = Object.keys(choices);
  const text = plainText(reply);
  const tagged = taggedOption(fold(reply), ids);
  if (tagged && (clicked || (text && !/\b(?:not|but|if|never)\b|n't|[不别但]/.test(text)))) return tagged;
  if (!text) return undefined;
  const { words, agrees } = readAssent(text, ids.length > 1);
  // "1" may answer any numbered question, so it never approves, nor picks an option that is offered alone.
  const hasPosition = (id: string): boolean =>
    words.includes(id) || (byPosition && ids.length > 1 && !TAKES_ASSENT.includes(id));
  const labels = Object.entries(choices).flatMap(([id, more], index) =>
    [id, ...more, ...(hasPosition(id) ? positionLabels(index, words) : [])].map((label) => [label, id]),
  );
  const { ids: named, rest } = takeLabels(words, labels);
  if (named[1] || !isAgreeable(rest)) return undefined;
  const [id, other] = TAKES_ASSENT.filter((one) => ids.includes(one));
  return named[0] ?? (agrees && !other ? id : undefined);
}

/** The id in brackets that ends a label, or that only a word such as "(Recommended)" follows. */
function taggedOption(label: string, ids: string[]): string | undefined {
  if (ids.some((id) => label.includes(`(${id}),`))) return undefined;
  const [, before, last] = /(?:\(([^()]+)\) ?)?\(([^\s()]+)\)\.?$/.exec(label.trim().slice(-200)) ?? [];
  return [last, before].find((id) => id && ids.includes(id));
}

function positionLabels(index: number, words: string): string[] {
  const [letter, ordinal] = [String.fromCharCode(97 + index), ORDINALS[index]];
  const labels = [
    `${index + 1}`,
    `option ${letter}`,
    `选${letter}`,
    `the ${ordinal}`,
    `${ordinal} one`,
    `${ordinal} option`,
  ];
  for (const n of [index + 1, '一二三四五六'[index]]) labels.push(`第${n}个`, `第${n}项`);
  // These are ordinary words too ("a plan", "tests first"), so they count only alone.
  return words === letter || words === ordinal ? [words] : labels;
}
