import { existsSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import querystring from 'node:querystring';
import { skillPaths } from '@omk-skills/bundle';
import type { Advice } from '@omk-skills/compiler/diagnostics';
import { skill } from '../../example.ts';
import { type Body, isInCode, listUsedPartials, matchesInBody } from '../../model/body.ts';
import { type Document, isSkill } from '../../model/document.ts';
import type { Finding } from '../../model/finding.ts';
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
  hint: "Add the file, or fix the path. It counts from the skill's folder.",
  bad: skill({ body }),
  good: { ...skill({ body }), 'ship/docs/checklist.md': 'Run the tests.\n' },
  *check(project) {
    for (const pack of project.packs) {
      for (const document of [...pack.skills, ...pack.roles]) {
        const templates = [document, ...(isSkill(document) ? document.sections : [])].map((one) => one.body);
        const lossOf = (path: string): Advice | undefined =>
          survivesBuild(document, path, project) ? undefined : leftOut(document, path);
        const sourceDir = dirname(project.findSourceFile?.(document.file) ?? document.file);
        // A partial's links count from the skill that it is in.
        for (const text of [document, ...listUsedPartials(pack, templates)])
          yield* findDeadLinks(text, [...new Set([dirname(document.file), sourceDir])], lossOf);
      }
    }
    for (const page of project.plugins.pages)
      yield* findDeadLinks(page, [dirname(page.file)], () => undefined);
  },
};

/** `lossOf` judges a link whose file is there, in a translated plugin or in its source. */
function* findDeadLinks(
  text: Body,
  dirs: string[],
  lossOf: (path: string) => Advice | undefined,
): Generator<Finding> {
  // Far quicker than the pattern, which looks back from every character.
  if (!/\][(:]/.test(text.text)) return;
  const alive = new Set<string>();
  for (const { 1: bracketed, 2: bare, index } of matchesInBody(text, LINK)) {
    const path = (bracketed ?? bare ?? '').replace(/[#?].*/, '');
    if (alive.has(path) || NOT_RELATIVE.test(path)) continue;
    const target = [path, decoded(path)].find((one) => dirs.some((dir) => existsSync(join(dir, one))));
    const advice = target ? lossOf(target) : { message: `There is no file ${path}.` };
    if (!advice) alive.add(path);
    else if (!isInCode(text, index)) yield { at: atOffset(text, index), ...advice };
  }
}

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
      ? "Put it in the skill's folder, as `import` does. Another skill's file is at `../<that skill's name>/<file>`."
      : 'A role has no files of its own. Put the text in the role, or in a partial.',
  };
}
