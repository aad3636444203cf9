import { type Collection, resolve } from '../collection.ts';
import { ENDS, namesHarness } from './phrases.ts';
import { around, type Body, type Edit, findBlock, findMatches } from './regions.ts';

const PREFIXED = new RegExp(`(?<![\\w/.:-])/(?<name>[\\w-]+(?::[\\w-]+)+)(?:(?=[\`*])|${ENDS})`, 'g');

/** `/plugin:name` works nowhere once the plugin is a pack. `$name` works everywhere. */
export function respellSlashCommands(body: Body, { skills, namespaces, adapters }: Collection): Edit[] {
  return findMatches(body, PREFIXED).flatMap(({ groups: { name = '' }, ...span }) => {
    const skill = resolve(name, skills, namespaces);
    if (!skill) return [];
    const { before, after } = around(body, span);
    // Further into a line of code, a shell could take `$name` for a variable.
    const isSafe = !findBlock(body, span.start) || before.trim() === '';
    return isSafe && !namesHarness(before + after, adapters) ? { ...span, text: `$${skill}` } : [];
  });
}
