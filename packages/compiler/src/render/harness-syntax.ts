import type { Adapter, Loss } from '@omk-skills/adapter-kit/build';
import type { SkillFrontmatter } from '@omk-skills/schema';
import type { SkillSource } from '../source.ts';
import { listTexts, type Template } from '../template/parse.ts';

type Syntax = NonNullable<SkillFrontmatter['harness-syntax']>[number];

/** What `harness-syntax` can leave to a harness. One acts on it if a substitution of its own matches the sample. */
const HARNESS_SYNTAX: Record<Syntax, { pattern: RegExp; sample: string; title: string }> = {
  arguments: { pattern: /\$ARGUMENTS|\$\d/g, sample: '$1', title: '`$1` and `$ARGUMENTS`' },
  commands: { pattern: /!(?=`)|(?<=```)!/g, sample: '!`date`', title: '`!` commands' },
};

/** Blanks out what the author has opted in to. Offsets stay. */
export function withoutHarnessSyntax(
  text: string,
  frontmatter: Pick<SkillFrontmatter, 'harness-syntax'>,
): string {
  return (frontmatter['harness-syntax'] ?? []).reduce(
    (rest, syntax) => rest.replace(HARNESS_SYNTAX[syntax].pattern, ({ length }) => '_'.repeat(length)),
    text,
  );
}

/** Where that does not work. `isMoved` says that the body is in a file of its own, for the sake of other text. */
export function harnessSyntaxLosses(
  { frontmatter, body, sections }: SkillSource,
  { capabilities }: Adapter,
  isMoved: boolean,
): Loss[] {
  return (frontmatter['harness-syntax'] ?? []).flatMap((syntax) => {
    const { pattern, sample, title } = HARNESS_SYNTAX[syntax];
    const isIn = ({ nodes }: Template): boolean => listTexts(nodes).some((text) => text.search(pattern) >= 0);
    const isActedOn = capabilities.substitutions.some((one) => one.pattern.test(sample));
    const outcome = !isActedOn
      ? 'stay as written: the harness has none'
      : isMoved
        ? 'stay as written: the text is in a file of its own'
        : 'work when the harness loads the skill, but not after `$name` or a handoff';
    return [
      ...(isIn(body) ? [{ feature: title, outcome }] : []),
      ...(sections.some((section) => isIn(section.body))
        ? [{ feature: `${title} in a phase section`, outcome: 'stay as written' }]
        : []),
    ];
  });
}
