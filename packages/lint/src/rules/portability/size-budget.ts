import type { Adapter } from '@omk-skills/adapter-kit/build';
import type { SkillSource } from '@omk-skills/compiler';
import { listingEntry } from '@omk-skills/compiler/syntax';
import { rawSkill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import type { Finding } from '../../model/finding.ts';
import { atOffset, atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

/** How a description begins to say when the skill is for. */
const WHEN_WORDS = [
  ...['use when', 'use whenever', 'use this', 'use it', 'use for', 'use to', 'use only', 'use if', 'use on'],
  ...['use before', 'use after', 'use during', 'use proactively', 'used when', 'used for', 'useful when'],
  ...['when the user', 'when a user', 'when user', 'when you', 'when asked', 'whenever'],
  ...['trigger', 'invoke', 'activate', '适用于', '用于', '当用户', '时使用', '触发'],
];
const SAYS_WHEN = new RegExp(`(?<![a-z])(?:^use |${WHEN_WORDS.join('|')})`, 'i');
/** About one clause. With less of it in sight, the model has not been told when. */
const MIN_SEEN = 30;

const WHAT = 'Builds the package, signs it and uploads it to each mirror.';
const described = (...sentences: string[]): Rule['bad'] =>
  rawSkill(['name: ship', 'description: >-', ...sentences.map((sentence) => `  ${sentence}`)]);

export const sizeBudget: Rule = {
  id: 'size-budget',
  severity: 'warning',
  summary:
    'A harness cuts a body short, or cuts a description before it says when to use the skill. A description that says that in time may be longer.',
  hint: 'Say first when to use the skill, and move detail into files beside it.',
  bad: described(...Array(5).fill(WHAT), 'Use when a change is ready.'),
  good: described('Use when a change is ready.', ...Array(5).fill(WHAT)),
  check: eachSkill((source, { adapters }) => [
    ...checkDescription(source, adapters),
    ...checkBody(source, adapters),
  ]),
};

function listCuts(
  adapters: Adapter[],
  part: 'description' | 'body',
  hurts: (limit: number) => boolean,
): string {
  return adapters
    .filter(({ capabilities }) => hurts(capabilities.limits[part] ?? Infinity))
    .map(({ title, capabilities }) => `${capabilities.limits[part]} in ${title}`)
    .join(', ');
}

function* checkDescription(source: SkillSource, adapters: Adapter[]): Generator<Finding> {
  const { description } = source.frontmatter;
  const { length } = [...description];
  const when = description.search(SAYS_WHEN);
  // One that never says when loses its point only if most of it is lost.
  const hurts = (limit: number): boolean =>
    length > limit && (when < 0 ? length > 2 * limit : when + MIN_SEEN > limit);
  const listing = adapters.filter(({ capabilities }) => listingEntry(source.frontmatter, capabilities));
  const cuts = listCuts(listing, 'description', hurts);
  const effect = when < 0 ? '' : ', before it has said when to use the skill';
  if (cuts)
    yield {
      at: atValue(source, 'description'),
      message: `The description has ${length} characters, and is cut at ${cuts}${effect}.`,
    };
}

function* checkBody(source: SkillSource, adapters: Adapter[]): Generator<Finding> {
  const length = source.sections.reduce(
    (rest, { offset, end }) => rest - (end - offset),
    source.text.length - source.bodyOffset,
  );
  const cuts = listCuts(adapters, 'body', (limit) => length > limit);
  if (cuts)
    yield {
      at: atOffset(source, source.bodyOffset),
      message: `The body has ${length} characters, and is cut at ${cuts}.`,
    };
}
