import { posix } from 'node:path';
import { MAX_PARSED_LENGTH, type OutputFile, parseMarkdown } from '@omk-skills/compiler';
import type { Collection } from './collection.ts';
import { fitDescription } from './keys/description.ts';
import { fitPipeline } from './keys/pipeline.ts';
import { fitRoleModel, fitRoleTools } from './keys/role.ts';
import { writeFrontmatter } from './keys/write.ts';
import { liftBody } from './lift/body.ts';
import type { NamedEntry, Report } from './types.ts';

export interface Converted {
  /** Of the entry's own file, in the pack. */
  path: string;
  /** `source` is the path that a file had in the input. */
  files: (OutputFile & { source: string })[];
  lifted: number;
}

export function convert(
  entry: NamedEntry,
  collection: Collection,
  findSkill: (spelling: string) => string | undefined,
  report: Report,
): Converted {
  const isRole = entry.kind === 'role';
  const tree = parseMarkdown(entry.text.slice(0, MAX_PARSED_LENGTH), entry.bodyOffset);

  const keys: Record<string, unknown> = { name: entry.name, description: undefined, ...entry.keys };
  keys.name = entry.name;
  fitDescription(keys, entry, tree, report);
  if (isRole) {
    fitRoleTools(keys, collection.adapters, report);
    fitRoleModel(keys, collection.adapters, report);
  } else fitPipeline(keys, findSkill, report);

  const { text, lifted } = liftBody(entry, tree, collection, report);

  const contents = writeFrontmatter(entry.text.slice(0, entry.bodyOffset), keys) + text;
  // A skill's folder takes in all that is under it, so no skill may sit where the roles and partials do.
  const dir = ['roles', 'partials'].includes(entry.name) ? `skills/${entry.name}` : entry.name;
  const support = entry.supportFiles.map(({ path, read, executable }) => ({
    source: path,
    path: posix.join(dir, posix.relative(`/${posix.dirname(entry.path)}`, `/${path}`)),
    contents: read(),
    executable,
  }));
  const path = isRole ? `roles/${entry.name}.md` : `${dir}/SKILL.md`;
  return {
    path,
    files: [{ source: entry.path, path, contents }, ...support],
    lifted,
  };
}
