import type { PackSource } from '@omk-skills/compiler';
import type { Note } from '@omk-skills/importer';
import { listCodeProblems } from '../import/code-files.ts';
import { printable } from '../install/preview.ts';

const MAX_PATHS = 3;
const MAX_LINES = 12;

/** What the importer made of each plugin among the packs. Whatever it left out is named. */
export function describeTranslations(packs: PackSource[]): string {
  const lines = packs.flatMap((pack) => {
    const { name, version, skills, roles, translation } = pack;
    const problems = listCodeProblems(pack, pack.dir);
    if (!translation)
      return problems.length > 0
        ? [`${name} ${version}`, ...formatSection('Left out', problems, Infinity)]
        : [];
    const { commands } = translation;
    const notes = [...problems, ...translation.notes];
    const counts = `skills ${skills.length - commands.length}, commands ${commands.length}, agents ${roles.length}`;
    const isWhole = ({ kind, line }: Note): boolean =>
      kind === 'failed' || (kind === 'lost' && line === undefined);
    return [
      `${name} ${version} is read as a plugin: ${counts}.`,
      ...formatSection('Left out', notes.filter(isWhole), Infinity),
      ...formatSection(
        'Still written for one harness',
        notes.filter((note) => note.kind === 'lost' && !isWhole(note)),
        MAX_LINES,
      ),
      ...formatSection(
        'Changed',
        notes.filter(({ kind }) => kind === 'changed'),
        MAX_LINES,
      ),
    ];
  });
  return printable(lines.map((line) => `${line}\n`).join(''));
}

/** A line for each message, with the files that it is about. */
function formatSection(title: string, notes: Note[], maxLines: number): string[] {
  const places = new Map<string, string[]>();
  for (const { path, line, message } of notes)
    places.set(message, [...new Set([...(places.get(message) ?? []), line ? `${path}:${line}` : path])]);
  const maxPaths = maxLines === Infinity ? Infinity : MAX_PATHS;
  const lines = Array.from(places, ([message, paths]) => {
    const more = paths.length > maxPaths ? ` and ${paths.length - maxPaths} more` : '';
    return `    ${paths.slice(0, maxPaths).join(', ')}${more}  ${message}`;
  });
  const rest =
    lines.length > maxLines
      ? [`    and ${lines.length - maxLines} more, which \`omk-skills import\` lists`]
      : [];
  return lines.length > 0 ? [`  ${title}:`, ...lines.slice(0, maxLines), ...rest] : [];
}
