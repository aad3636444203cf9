import { withoutHarnessSyntax } from '@omk-skills/compiler/syntax';
import type { Collection } from '../collection.ts';
import type { NamedEntry, Report } from '../types.ts';
import { type Body, type Edit, findBlock, findMatches } from './regions.ts';

const HARNESS_VARIABLE = /\$\{?[A-Z]+_(?:PLUGIN_ROOT|PLUGIN_DATA|SKILL_DIR|PROJECT_DIR|SESSION_ID)\b\}?/g;
const QUALIFIED_NAME = /(?<![\w-])(?<namespace>[\w-]+):[a-z][\w-]*/g;

/** Reports, once for each kind, the text that still depends on one harness after the edits. */
export function reportRemains(
  body: Body,
  edits: Edit[],
  { kind, keys }: NamedEntry,
  collection: Collection,
  report: Report,
): void {
  const { adapters, namespaces, tools } = collection;
  const remaining = (pattern: RegExp, text = body.text): ReturnType<typeof findMatches> =>
    findMatches({ ...body, text }, pattern).filter(
      ({ start, end }) => !edits.some((edit) => edit.start < end && start < edit.end),
    );
  const say = (spans: { start: number; end: number }[], message: string): void => {
    const [first] = spans;
    if (!first) return;
    const more = spans.length > 1 ? ` (and ${spans.length - 1} more)` : '';
    const shown = body.text.slice(first.start, first.end).trim();
    report('lost', `${shown}${more} ${message}`, first.end - 1);
  };

  const names = [...tools].filter(([, { distinctive }]) => distinctive).map(([name]) => name);
  if (names.length > 0) {
    const named = remaining(new RegExp(`\\b(?:${names.join('|')})\\b`, 'g'));
    say(named, 'is a tool that not every harness has. Reword it with {{tool "…"}}.');
  }
  say(
    remaining(QUALIFIED_NAME).filter(({ groups }) => namespaces.has(groups.namespace ?? '')),
    'has the prefix of the old plugin. Reword it with {{skill "…"}} or {{role "…"}}.',
  );
  say(
    remaining(HARNESS_VARIABLE),
    'is set by one harness only. Put the files beside the skill and use relative paths.',
  );
  if (kind === 'role') return;

  const optedIn = [keys['harness-syntax']].flat().filter((one) => one === 'arguments' || one === 'commands');
  const unclaimed = withoutHarnessSyntax(body.text, { 'harness-syntax': optedIn });
  const patterns = new Set(
    adapters.flatMap(({ capabilities }) => capabilities.substitutions.map(({ pattern }) => pattern.source)),
  );
  for (const source of patterns) {
    // In a code block `$1` is the shell's, and before more digits it is a price.
    const active = remaining(new RegExp(source, 'g'), unclaimed).filter(
      ({ start, end }) =>
        !findBlock(body, start + 1)?.language.match(/^\w/) &&
        !/^(\d|[.,]\d)/.test(body.text.slice(end, end + 2)),
    );
    say(
      active,
      'now reaches the model as written: nothing is put in its place, and nothing is run. `harness-syntax` turns that on again.',
    );
  }
}
