import { skill } from '../../example.ts';
import { isInCode, listPartials, matchesInBody } from '../../model/body.ts';
import { atOffset } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

/** A word with an argument, or with a key after a dot. A bare `{{path}}` is a blank for the model to fill. */
const CALL =
  /(?<![$\\])\{\{[ \t]*#?([a-z][\w-]*)(?:[ \t]+[^{}\s|=]|(?<=settings?|artifacts?|harness)\.\w|(?<=#\w+)(?=[ \t]*\}))[^{}\n]{0,200}\}\}/;
/** In code, most tags are another template language's. These are not, as in `sh {{path "go.sh"}}`. */
const IN_COMMAND = /^\{\{[ \t]*(?:setting|path|artifact|#harness)[ \t]+[^\s.$][^\s]*[ \t]*\}\}$/;
const NAME_IT = 'Write its name in backticks: the runtime tells the model its value.';

/** What an author would expect us to have, and what to write in its place. */
const INSTEAD: [RegExp, string][] = [
  [/^(?:settings?|config|option|flag|counter|field)$/, NAME_IT],
  [/^(?:path|file|dir|asset|skill-?dir)$/i, "Write the path as it counts from the skill's folder."],
  [/^(?:artifacts?|handoff)$/, 'Write its name in backticks: the runtime tells the model its path.'],
  [
    /^(?:(?:if-?)?harness|cannot|unless-?can)$/i,
    'Ask for a feature: `{{#can "subagents"}}…{{else}}…{{/can}}`.',
  ],
  [/^(?:sub-?)?agent$/, 'Write `{{role "…"}}`.'],
  [/^(?:include|partial|import)$/, 'Write `{{> name}}`, for `partials/name.md`.'],
  [/^(?:arg|args|argument)$/, 'Write `{{ARGUMENTS}}`, which is the whole task.'],
];

export const guessedTag: Rule = {
  id: 'guessed-tag',
  severity: 'warning',
  summary:
    'A `{{…}}` uses a helper that does not exist, such as `setting`, `path` or `#harness`. It reaches the model as it is. In code, a tag that may be of another template language is passed over.',
  hint: 'The helpers are `tool`, `skill`, `role`, `command` and `#can`. Put other text in backticks.',
  bad: skill({ body: 'Stop after {{setting "maxRounds"}} rounds.' }),
  good: skill({ body: 'Stop after `maxRounds` rounds.' }),
  *check({ skills, roles, packs }) {
    for (const document of [...skills, ...roles, ...packs.flatMap(listPartials)]) {
      for (const { 0: tag, 1: word = '', index } of matchesInBody(document, CALL)) {
        const asked = /^(?:if|unless)$/.test(word) && /\bharness\b/.test(tag) ? 'harness' : word;
        const hint = INSTEAD.find(([guess]) => guess.test(asked))?.[1];
        const isQuoted = document.text[index - 1] === '`' && document.text[index + tag.length] === '`';
        if (hint && ((IN_COMMAND.test(tag) && !isQuoted) || !isInCode(document, index)))
          yield {
            at: atOffset(document, index),
            message: `\`${tag}\` is no helper, and is not expanded.`,
            hint,
          };
      }
    }
  },
};
