import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { rawSkill, skill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

export const nameMismatch: Rule = {
  id: 'name-mismatch',
  severity: 'warning',
  summary:
    "A skill's name is not that of its folder, as the Agent Skills specification wants. A build goes by the name.",
  hint: 'Rename the folder or the skill.',
  bad: rawSkill(['name: deploy', 'description: Use when a change is ready.']),
  good: skill(),
  check: eachSkill(function* (source) {
    const [name, folder] = [source.writtenName ?? source.frontmatter.name, basename(dirname(source.file))];
    // Whoever clones a repository names its folder.
    if (existsSync(join(dirname(source.file), '.git'))) return;
    if (name !== folder && basename(source.file).toLowerCase() === 'skill.md')
      yield { at: atValue(source, 'name'), message: `The skill \`${name}\` is in the folder \`${folder}\`.` };
  }),
};
