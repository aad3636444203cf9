import { MAX_PARSED_LENGTH } from '@omk-skills/compiler/files';
import type { Collection } from '../collection.ts';
import type { NamedEntry, Report } from '../types.ts';
import { liftArguments } from './arguments.ts';
import { liftReferences } from './references.ts';
import { applyEdits, disjoint, type Edit, withRegions } from './regions.ts';
import { reportRemains } from './remains.ts';
import { respellSlashCommands } from './slash-commands.ts';
import { liftTools } from './tools.ts';

/** The body with its references declared, and how many they are. */
export function liftBody(
  entry: NamedEntry,
  collection: Collection,
  pathEdits: Edit[],
  report: Report,
): { text: string; lifted: number } {
  if (entry.text.length > MAX_PARSED_LENGTH) {
    report(
      'lost',
      'The text is too long to search for references, so it is copied as it is. Declare them by hand.',
    );
    return { text: applyEdits(entry, pathEdits), lifted: 0 };
  }
  const isRole = entry.kind === 'role';
  const body = withRegions(entry);
  const slashCommands = respellSlashCommands(body, collection);
  const edits = disjoint([
    ...(isRole ? [] : liftArguments(body, collection.placeholders)),
    ...liftTools(body, collection),
    ...liftReferences(body, collection),
    ...slashCommands,
    ...pathEdits,
  ]);

  const respelled = edits.filter((edit) => slashCommands.includes(edit));
  const [first, ...more] = respelled;
  if (first) {
    const others = more.length > 0 ? `, and ${more.length} more like it` : '';
    report(
      'changed',
      `${entry.text.slice(first.start, first.end)} is now ${first.text}${others}.`,
      first.start,
    );
  }
  reportRemains(body, edits, entry, collection, report);
  return {
    text: applyEdits(entry, edits),
    lifted: edits.filter((edit) => !slashCommands.includes(edit) && !pathEdits.includes(edit)).length,
  };
}
