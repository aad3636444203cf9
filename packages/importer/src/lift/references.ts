import { type Collection, resolve } from '../collection.ts';
import { ENDS, marked, namesHarness, STARTS, TAKES_ARTICLE } from './phrases.ts';
import { around, type Body, type Edit, findMatches, isProse } from './regions.ts';

const NAME = '\\w+(?:[:-]\\w+)*';
/** A slash or a dollar, a colon, or a noun after it. Without this, every word would be a match to look at. */
const MAY_BE_MENTION =
  '(?=(?:[Tt]he )?[*`]*(?:[/$]|[\\w-]+:|[\\w-]+[*`]* (?:skill|slash|command|sub|agent|role)))';
const MENTION = new RegExp(
  `${STARTS}${MAY_BE_MENTION}(?<article>[Tt]he )?${marked(`[/$]?${NAME}`)}(?: (?<noun>skill|(?:slash )?command|(?:sub-?)?agent|role))?${ENDS}`,
  'g',
);
const CALL = new RegExp(`\`Skill\\((?:skill[=:] ?)?["'](?<name>${NAME})["']\\)\``, 'g');
const INVOKED = /\b(run|running|use|using|invoke|invoking|call|via|then)\s+$/i;
const HAS_ARGUMENTS = /^ +(--?\w|[<["'$])/;

/** Declares the collection's own skills and roles, where the text can mean nothing else. */
export function liftReferences(body: Body, collection: Collection): Edit[] {
  const { skills, roles, namespaces, adapters } = collection;
  const calls = findMatches(body, CALL).flatMap(({ groups: { name = '' }, ...span }) => {
    const skill = resolve(name, skills, namespaces);
    return skill ? { ...span, text: `{{skill "${skill}"}}` } : [];
  });

  const mentions = findMatches(body, MENTION).flatMap(({ groups, ...span }) => {
    const { article, bold, code, name = '', noun } = groups;
    const spelling = name.replace(/^[/$]/, '');
    const isTyped = spelling !== name;
    const isQualified = spelling.includes(':');
    // "The review skill" may be any skill that reviews.
    if (!isTyped && !isQualified && !(noun && (code || bold || spelling.includes('-')))) return [];

    const saysRole = /agent|role/.test(noun ?? '');
    // Without a slash, "the `make` command" is the shell's.
    if (noun?.endsWith('command') && !isTyped) return [];
    const skill = saysRole ? undefined : resolve(spelling, skills, namespaces);
    const role = isTyped || (noun && !saysRole) ? undefined : resolve(spelling, roles, namespaces);
    if (Boolean(skill) === Boolean(role)) return [];

    const { before, after } = around(body, span);
    // With no noun, `/orders` may be a route and `$plan` a variable, unless it is what the reader is told to run.
    const isMeant = noun || (!article && (!isTyped || INVOKED.test(before)));
    const fits = (article || TAKES_ARTICLE.test(before)) && (noun || !HAS_ARGUMENTS.test(after));
    if (!isMeant || !fits || namesHarness(before + after, adapters)) return [];
    return { ...span, text: skill ? `{{skill "${skill}"}}` : `{{role "${role}"}}` };
  });
  return [...calls, ...mentions].filter((edit) => isProse(body, edit));
}
