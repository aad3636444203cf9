import { findKeySpelling } from '@omk-skills/adapter-kit/build';
import { ROLE_KEYS, SKILL_KEYS } from '@omk-skills/compiler/syntax';
import { looseSpelling } from '@omk-skills/text';
import { closest } from '@omk-skills/workflow';
import { CONFIG_KEYS } from '../../config-file.ts';
import { skill } from '../../example.ts';
import { isSkill } from '../../model/document.ts';
import { eachDocument } from '../../model/each.ts';
import type { Finding } from '../../model/finding.ts';
import { atKey } from '../../model/places.ts';
import type { Project } from '../../model/project.ts';
import type { Rule } from '../../rule.ts';

export const misspeltKey: Rule = {
  id: 'misspelt-key',
  severity: 'warning',
  summary:
    'An unknown key, in frontmatter or in omk.config.json, is close to a known one. Unknown keys are allowed, so this one would just be ignored.',
  hint: 'Use the known key.',
  bad: skill({ keys: ['trigers: [ship it]'] }),
  good: skill({ keys: ['triggers: [ship it]'] }),
  check: (project) => [...inFrontmatter(project), ...inConfig(project)],
};

const inFrontmatter = eachDocument(function* (document, { knownAdapters }) {
  const ours = isSkill(document) ? SKILL_KEYS : ROLE_KEYS;
  const theirs = isSkill(document) ? knownAdapters.flatMap(({ capabilities }) => capabilities.skillKeys) : [];
  for (const key of Object.keys(document.frontmatter)) {
    if (ours.includes(key) || theirs.includes(key) || key.includes('.')) continue;
    // Short words such as `mode` and `model` are close by chance.
    const meant = closest(key, [...ours, ...theirs.filter(({ length }) => length > 7)]);
    if (!meant) continue;
    const hint = Object.hasOwn(document.frontmatter, meant)
      ? `\`${meant}\` is given too: keep one.`
      : `Did you mean \`${meant}\`?`;
    const isRespelled = theirs.some((one) => findKeySpelling(document.frontmatter, one) === key);
    const message = `Nothing reads the key \`${key}\`${isRespelled ? ' until a build respells it' : ''}.`;
    yield { at: atKey(document, key), message, hint };
  }
});

/** A key that is close to nothing may name a skill of a pack that is not here. */
function* inConfig({ config, skillDirectory }: Project): Generator<Finding> {
  if (!config) return;
  const atTop = Object.keys(config.config).filter((key) => !CONFIG_KEYS.includes(key));
  const underSkills = Object.entries(config.config.skills ?? {}).filter(([, one]) => typeof one === 'object');
  const owners = [
    ...atTop.map((key) => ({ key, path: [key], others: CONFIG_KEYS })),
    ...underSkills.map(([key]) => ({ key, path: ['skills', key], others: [] })),
  ];
  for (const { key, path, others } of owners) {
    const meant = closest(key, [...skillDirectory.names(), ...others]);
    if (meant && looseSpelling(meant) !== looseSpelling(key))
      yield {
        at: { file: config.file, ...config.locate(path) },
        message: `There is no skill or key \`${key}\`.`,
        hint: `Did you mean \`${meant}\`?`,
      };
  }
}
