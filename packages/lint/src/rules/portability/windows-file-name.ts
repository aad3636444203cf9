import { dirname, join } from 'node:path';
import { isReservedOnWindows } from '@omk-skills/text';
import { skill } from '../../example.ts';
import { atOffset, atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

/** A backslash would begin a folder, and a colon a hidden stream of another file. */
const FORBIDDEN = /[<>:"\\|?*]|[. ]$/;

export const windowsFileName: Rule = {
  id: 'windows-file-name',
  severity: 'warning',
  summary:
    'A skill, a role or a file of a skill has a name that Windows does not allow: that of a device, such as `aux` or `con`, or one with any of `<>:"\\|?*`, or with a dot or a space at its end. Or two files differ only in case, and so are one on Windows and macOS.',
  hint: 'Rename it.',
  bad: skill({ name: 'aux' }),
  good: skill({ name: 'aux-tools' }),
  *check({ skills, roles }) {
    for (const source of [...skills, ...roles]) {
      const { name } = source.frontmatter;
      if (isReservedOnWindows(name))
        yield { at: atValue(source, 'name'), message: `Windows allows no file or folder named \`${name}\`.` };
    }
    for (const { file, supportFiles } of skills) {
      const byLowerCase = new Map<string, string>();
      for (const { path } of supportFiles) {
        const at = () => atOffset({ file: join(dirname(file), path), text: '' }, 0);
        const name = path.split('/').find((one) => isReservedOnWindows(one) || FORBIDDEN.test(one));
        const twin = byLowerCase.get(path.toLowerCase());
        if (name) yield { at: at(), message: `Windows allows no file or folder named \`${name}\`.` };
        else if (twin) yield { at: at(), message: `${path} and ${twin} differ only in case.` };
        byLowerCase.set(path.toLowerCase(), path);
      }
    }
  },
};
