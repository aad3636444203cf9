import type { Adapter } from '@omk-skills/adapter-kit/build';
import type { SkillSource } from '@omk-skills/compiler';
import { withoutHarnessSyntax } from '@omk-skills/compiler/syntax';
import { skill } from '../../example.ts';
import {
  type Body,
  isInCode,
  listUsedPartials,
  matchesInBody,
  readCodeLanguage,
  readLine,
} from '../../model/body.ts';
import type { Finding } from '../../model/finding.ts';
import { atOffset } from '../../model/places.ts';
import { titles } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

export const substitutedText: Rule = {
  id: 'substituted-text',
  severity: 'warning',
  summary:
    'The body has text that a harness would replace or execute, even inside code. A build keeps it as it is, by moving the body to a file that the model then has to read. There is no finding for `$ARGUMENTS`, a price, or a `$1` that has no other spelling, as in SQL.',
  hint: "For the user's arguments write `{{ARGUMENTS}}`. In shell code `${1}` is safe, and in awk `$(1)`. If the harness is meant to act on it, set `harness-syntax`.",
  bad: skill({ body: 'Run `cut -f "$1"` on the file.' }),
  good: skill({ body: 'Run `cut -f "${1}"` on the file.' }),
  *check({ packs, adapters }) {
    for (const pack of packs) {
      for (const source of pack.skills) {
        yield* findSubstitutions(source, source, adapters);
        for (const partial of listUsedPartials(pack, [source.body]))
          yield* findSubstitutions(partial, source, adapters);
      }
    }
  },
};

function* findSubstitutions(body: Body, owner: SkillSource, adapters: Adapter[]): Generator<Finding> {
  const unclaimed = { ...body, text: withoutHarnessSyntax(body.text, owner.frontmatter) };
  // Phase sections reach the model through the runtime, which replaces nothing.
  const sections = body === owner ? owner.sections : [];
  const byEffect = new Map<string, { offset: number; affected: Adapter[] }>();
  for (const adapter of adapters) {
    for (const { pattern, effect } of adapter.capabilities.substitutions) {
      const match = [...matchesInBody(unclaimed, pattern)].find(
        ({ index }) =>
          !sections.some(({ offset, end }) => offset <= index && index < end) && isWorthChanging(body, index),
      );
      if (!match) continue;
      const { offset = match.index + match[0].search(/\S/), affected = [] } = byEffect.get(effect) ?? {};
      byEffect.set(effect, { offset, affected: [...affected, adapter] });
    }
  }
  for (const [effect, { offset, affected }] of byEffect)
    yield {
      at: atOffset(body, offset),
      message: `In ${titles(affected)}, ${effect}, so a build moves this body to a file of its own.`,
    };
}

const SHELL_LANGUAGES = ['sh', 'bash', 'shell', 'zsh', 'console', 'awk'];
/** Not a sum of money, such as `$25`, `$1.50`, `$5M` or `$9/month`. */
const POSITIONAL =
  /^\$(?:ARGUMENTS\[|\d(?![\w+]|[.,]\d|[-–]\$?\d|\/(?:mo|y|day|user|seat)| (?:per|[mb]illion)))/;

/** The build's way round is the best there is for the others, and the model takes `$ARGUMENTS` for the task. */
function isWorthChanging(body: Body, offset: number): boolean {
  if (body.text[offset] !== '$') return true;
  if (!POSITIONAL.test(body.text.slice(offset, offset + 12))) return false;
  const { line, before } = readLine(body, offset);
  const isCellReference = /[$(=+*`][A-Z]{1,2}$/.test(before);
  const isSpokenOf = (line.match(/`\$\d`/g)?.length ?? 0) > 1;
  if (isCellReference || isSpokenOf) return false;
  const language = readCodeLanguage(body, offset);
  // A block that names no language is often sample output.
  if (language === '') return /["'={]$/.test(before) || body.text[offset + 1] === '1';
  if (language !== undefined) return SHELL_LANGUAGES.includes(language);
  // In prose, a line with several is a list of prices.
  const isAlone = line.match(/\$\d/g)?.length === 1;
  return isInCode(body, offset) || (isAlone && body.text[offset + 1] === '1');
}
