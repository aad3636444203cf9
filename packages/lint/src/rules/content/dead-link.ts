import { existsSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import querystring from 'node:querystring';
import type { Advice } from '@omk-skills/compiler';
import { skillPaths } from '@omk-skills/schema';
import { skill } from '../../example.ts';
import { isInCode, matchesInBody } from '../../model/body.ts';
import { type Document, eachDocument, isSkill } from '../../model/each.ts';
import { atOffset } from '../../model/places.ts';
import type { Project } from '../../model/project.ts';
import type { Rule } from '../../rule.ts';
import { holdsSkill } from '../../scope.ts';

const LINK =
  /(?<=\]\([ \t]{0,9}|^ {0,3}\[[^\]^\n]{1,200}\]:[ \t]{1,9})(?:<([^<>\n]+)>|((?:[^\s()<>]|\([^\s()]*\))+))(?=[ \t]*(?:[)"']|$))/m;
/** A URL, a path from some root, or a stand-in such as `url`, `{path}` or `...`. */
const NOT_RELATIVE = /^(?:[a-z][\w+.-]*:|[/~]|www\.|[^./]*$|\.{3})|[{}$*[\]]/i;
const body = 'See [the checklist](docs/checklist.md).';

export const deadLink: Rule = {
  id: 'dead-link',
  severity: 'warning',
  summary: 'A relative link or image leads to no file, or to one that a build does not put there.',
  hint: "Add the file, or mend the path. It counts from the skill's folder.",
  bad: skill({ body }),
  good: { ...skill({ body }), 'ship/docs/checklist.md': 'Run the tests.\n' },
  check: eachDocument(function* (document, project) {
    const found = new Set<string>();
    for (const { 1: bracketed, 2: bare, index } of matchesInBody(document, LINK)) {
      const path = (bracketed ?? bare ?? '').replace(/[#?].*/, '');
      if (found.has(path) || NOT_RELATIVE.test(path)) continue;
      const target = [path, decoded(path)].find((one) => existsSync(join(dirname(document.file), one)));
      if (target && survivesBuild(document, target, project)) found.add(path);
      else if (!isInCode(document, index))
        yield {
          at: atOffset(document, index),
          ...(target ? leftOut(document, path) : { message: `There is no file ${path}.` }),
        };
    }
  }),
};

function decoded(path: string): string {
  return querystring.unescape(path.replace(/\\(?=[^\w\s])/g, ''));
}

/** A bundle has each skill's own files in a folder of the skill's name, side by side, and a role's text alone. */
function survivesBuild(document: Document, path: string, { skillDirectory }: Project): boolean {
  if (!isSkill(document)) return false;
  const own = document.frontmatter.name;
  const [top, name = '', ...inner] = posix.join(skillPaths(own).dir, path).split('/').filter(Boolean);
  if (`${top}/${name}` !== skillPaths(name).dir) return false;
  const owners = name === own ? [document] : skillDirectory.find(name).map(({ source }) => source);
  // A skill that could not be read has errors of its own.
  return owners.some(
    (owner) => !owner || (owner.frontmatter.name === name && ships(dirname(owner.file), inner)),
  );
}

function ships(skillDir: string, steps: string[]): boolean {
  const isInNestedSkill = steps.some((_, at) => holdsSkill(join(skillDir, ...steps.slice(0, at + 1))));
  return !isInNestedSkill && existsSync(join(skillDir, ...steps));
}

function leftOut(document: Document, path: string): Advice {
  return {
    message: `After a build, there is no file ${path}.`,
    hint: isSkill(document)
      ? "Put it in the skill's folder. Another skill's file is at `../<that skill's name>/<file>`."
      : 'A role has no files of its own. Put the text in the role, or in a partial.',
  };
}
