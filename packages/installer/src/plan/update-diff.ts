import { join } from 'node:path';
import { skillPaths } from '@omk-skills/bundle';
import type { CompiledSkill } from '@omk-skills/schema';
import { stringify } from 'yaml';
import type { FileState } from '../disk/change.ts';
import { formatHeading, readSmallText, unifiedDiff } from './diff.ts';
import type { HarnessPlan } from './job.ts';

/** What would change in one pack's own files: what the model is told, and what is checked. */
export function describeUpdate({ before, after, changes, layout }: HarnessPlan, pack: string): string {
  const paths = new Set(
    [...before, ...after].filter(({ name }) => name === pack).flatMap(({ files }) => files),
  );
  const byFile = new Map(changes.map((change) => [change.file, change]));
  const [former = '', instructions = ''] = [before, after].map(
    (packs) => packs.find(({ name }) => name === pack)?.instructions,
  );
  const instructionsDiff =
    former === instructions ? '' : unifiedDiff('instructions.md', `${former}\n`, `${instructions}\n`);
  return (
    instructionsDiff +
    [...paths]
      .sort()
      .map((path) => {
        const change = byFile.get(join(layout.plugin, path));
        if (!change) return '';
        const [old, next] = [readable(path, change.before), readable(path, change.after)];
        if (old === undefined || next === undefined || !change.after)
          return `${formatHeading({ ...change, file: path })}\n`;
        return old === next ? '' : unifiedDiff(path, old, next);
      })
      .join('')
  );
}

/** Undefined for what is not text. */
function readable(path: string, state: FileState | undefined): string | undefined {
  const text = readSmallText(state);
  const [, skill = ''] = path.split('/');
  return text && path === skillPaths(skill).compiled ? workflowText(text) : text;
}

/** The phases' instructions are single lines of JSON there. The main text is left out: SKILL.md shows it. */
function workflowText(json: string): string {
  try {
    const { format: _format, text: _text, sections, ...declared } = JSON.parse(json) as CompiledSkill;
    const phases = Object.entries(sections).map(
      ([name, parts]) => `## Phase: ${name}\n${parts.join('<the task>')}\n`,
    );
    return [stringify(declared, { lineWidth: 0 }), ...phases].join('');
  } catch {
    // The user's edit broke it.
    return json;
  }
}
