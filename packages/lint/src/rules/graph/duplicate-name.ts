import { FILE_START } from '@omk-skills/compiler/diagnostics';
import { rawSkill, skill } from '../../example.ts';
import { atValue } from '../../model/places.ts';
import { repeats } from '../../model/repeats.ts';
import { shortPath } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  severity: 'error',
  summary: 'Two skills, two roles or two packs have one name, so one would overwrite the other.',
  hint: 'Rename one of them. If one is a copy, name only the folder of the other.',
  bad: {
    ...skill(),
    ...rawSkill(['name: ship', 'description: Use to send a parcel.'], undefined, 'post/ship'),
  },
  good: { ...skill(), ...skill({ name: 'post' }) },
  *check({ packs, skills, roles }) {
    for (const documents of [skills, roles]) {
      for (const [again, first] of repeats([...documents], ({ frontmatter }) => frontmatter.name)) {
        const message = `${shortPath(first.file, again.file)} is also named \`${again.frontmatter.name}\`.`;
        yield { at: atValue(again, 'name'), message };
      }
    }
    const published = packs.flatMap(({ name, packageJson }) =>
      packageJson ? [{ name, file: packageJson }] : [],
    );
    for (const [{ name, file }, first] of repeats(published, (pack) => pack.name))
      yield {
        at: { file, ...FILE_START },
        message: `${shortPath(first.file, file)} is also named \`${name}\`.`,
      };
  },
};
