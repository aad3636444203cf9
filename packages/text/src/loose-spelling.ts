/** What `next_skill`, `nextSkill` and `Next-Skill` have in common. */
export function looseSpelling(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, '');
}
