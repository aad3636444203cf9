import type { Pack } from '@omk-skills/installer/sources';
import { keepStart } from '@omk-skills/text';
import { table } from '../table.ts';
import { describeCode } from './consent.ts';
import { printable } from './preview.ts';

const MAX_DESCRIPTION = 90;

/** What `install --list` prints. A command is never cut. */
export function formatParts(packs: Pack[]): string {
  const sections = packs.map(({ name, version, parts }) => {
    const rows = parts.map(({ kind, name: part, description = '', code }) =>
      [
        kind,
        part,
        code ? describeCode(code) : keepStart(description.replace(/\s+/g, ' '), MAX_DESCRIPTION),
      ].map(printable),
    );
    return `${printable(`${name} ${version}`)}\n${table([['kind', 'name', 'what'], ...rows], '  ')}`;
  });
  return `${sections.join('\n\n')}\n\nTo take some of it, with what that needs, pass --only NAME,...`;
}
