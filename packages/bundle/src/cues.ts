import { fold } from '@omk-skills/text';
import type { KeywordIndex } from './layout.ts';

/**
 * One line for each name, alias and trigger: the folded words that a prompt must all hold to match it. The hook
 * reads this on every prompt, and with thousands of skills that is much quicker than reading the keyword index.
 */
export function formatCues(skills: KeywordIndex['skills']): string {
  const cues = skills.flatMap(({ name, aliases = [], triggers = [] }) => [
    ...[name, ...aliases].map((word) => `$${word}`),
    ...triggers,
  ]);
  return fold(cues.join('\0'))
    .replace(/[\s'-]+/g, ' ')
    .replace(/ ?\0 ?/g, '\n');
}
