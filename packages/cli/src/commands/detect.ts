import { readFileSync } from 'node:fs';
import { readPacks } from '@omk-skills/compiler';
import { detect, mergeMarkup } from '@omk-skills/intent';
import { findRoot, openProject } from '@omk-skills/project';
import { HARNESSES } from '../harnesses.ts';
import { worded } from '../history/speech.ts';
import { BUILT_IN_PACKS } from '../shipped.ts';
import { validSources } from '../sources.ts';

export function detectCommand(words: string[], options: { json?: boolean; skills?: string }): void {
  const prompt = words.join(' ') === '-' ? readFileSync(0, 'utf8') : words.join(' ');
  const packs = [
    ...readPacks([BUILT_IN_PACKS]).packs,
    ...(options.skills ? validSources([options.skills]) : []),
  ];
  const keywords = new Map(
    packs.flatMap(({ skills }) => skills).map(({ frontmatter }) => [frontmatter.name, frontmatter]),
  );
  const { phrases } = worded(() => openProject(findRoot(process.cwd())).config());
  const slash = (command: string): string | undefined =>
    HARNESSES.map(({ dialect }) => dialect.slash(command)).find(
      (name) => name !== undefined && !name.includes(':'),
    );
  const markup = mergeMarkup(HARNESSES.map(({ dialect }) => dialect.markup));
  const { match, rejected } = detect(prompt, [...keywords.values()], { phrases, slash, markup });
  if (options.json)
    console.log(JSON.stringify({ skill: match?.skill ?? null, match: match ?? null, rejected }, null, 2));
  else if (match) console.log(match.skill);
}
