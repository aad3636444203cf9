import { join } from 'node:path';
import type { ImportPlan, Note } from '@omk-skills/importer';
import colors from 'picocolors';
import { counted } from '../sources.ts';

const TITLES: Record<Note['kind'], string> = {
  changed: 'Changed',
  lost: 'Not carried over',
  failed: 'Not imported',
};

export function describeCounts({ skill, command, role, lifted }: ImportPlan['counts'], out: string): string {
  const commands = command > 0 ? ` (${command} from ${command === 1 ? 'a command' : 'commands'})` : '';
  return `Imported ${counted(skill + command, 'skill')}${commands} and ${counted(role, 'role')} into ${out}, with ${counted(lifted, 'reference')} declared.`;
}

/** Paths are shown from `root`, so that an editor can open them. */
export function describeNotes(notes: Note[], root: string): string[] {
  return Object.entries(TITLES).flatMap(([kind, title]) => {
    const lines = notes
      .filter((note) => note.kind === kind)
      .map(
        ({ path, line, message }) =>
          `  ${colors.dim(join(root, path) + (line ? `:${line}` : ''))}  ${message}`,
      );
    return lines.length > 0 ? [colors.bold(title), ...lines].join('\n') : [];
  });
}
