import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import querystring from 'node:querystring';
import { skill } from '../../example.ts';
import { isInCode, matchesInBody } from '../../model/body.ts';
import { eachDocument } from '../../model/each.ts';
import { atOffset } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const LINK =
  /(?<=\]\([ \t]{0,9}|^ {0,3}\[[^\]^\n]{1,200}\]:[ \t]{1,9})(?:<([^<>\n]+)>|((?:[^\s()<>]|\([^\s()]*\))+))(?=[ \t]*(?:[)"']|$))/m;
/** A URL, a path from some root, or a stand-in such as `url`, `{path}` or `...`. */
const NOT_RELATIVE = /^(?:[a-z][\w+.-]*:|[/~]|www\.|[^./]*$|\.{3})|[{}$*[\]]/i;
const body = 'See [the checklist](docs/checklist.md).';

export const deadLink: Rule = {
  id: 'dead-link',
  severity: 'warning',
  summary: 'A relative link or image leads to no file.',
  hint: "Add the file, or mend the path. It counts from the skill's folder.",
  bad: skill({ body }),
  good: { ...skill({ body }), 'ship/docs/checklist.md': 'Run the tests.\n' },
  check: eachDocument(function* (document) {
    const found = new Set<string>();
    for (const { 1: bracketed, 2: bare, index } of matchesInBody(document, LINK)) {
      const path = (bracketed ?? bare ?? '').replace(/[#?].*/, '');
      if (found.has(path) || NOT_RELATIVE.test(path)) continue;
      const exists = [path, decoded(path)].some((one) => existsSync(join(dirname(document.file), one)));
      if (exists) found.add(path);
      else if (!isInCode(document, index))
        yield { at: atOffset(document, index), message: `There is no file ${path}.` };
    }
  }),
};

function decoded(path: string): string {
  return querystring.unescape(path.replace(/\\(?=[^\w\s])/g, ''));
}
