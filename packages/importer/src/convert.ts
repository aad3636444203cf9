import { posix } from 'node:path';
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import { carry } from './carry/carry.ts';
import { reportHomePaths } from './carry/home-paths.ts';
import { includePages } from './carry/include.ts';
import type { Link } from './carry/links.ts';
import type { Places } from './carry/places.ts';
import type { Collection } from './collection.ts';
import { fitDescription } from './keys/description.ts';
import { fitPipeline } from './keys/pipeline.ts';
import { fitRoleModel, fitRoleTools } from './keys/role.ts';
import { turnOffTriggers } from './keys/triggers.ts';
import { writeFrontmatter } from './keys/write.ts';
import { liftBody } from './lift/body.ts';
import type { NamedEntry, Report } from './types.ts';

export interface Converted {
  /** Of the entry's own file, in the pack. */
  path: string;
  /** `source` is the path that a file had in the input. */
  files: (OutputFile & { source: string })[];
  lifted: number;
  /** The paths in its text that still lead somewhere. */
  alive: Link[];
  /** The pages that were put at the end of its text, and how many lines that added. */
  included: { paths: string[]; lines: number };
}

export function convert(
  entry: NamedEntry,
  collection: Collection,
  places: Places,
  findSkill: (spelling: string) => string | undefined,
  report: Report,
): Converted {
  const isRole = entry.kind === 'role';

  const keys: Record<string, unknown> = { name: entry.name, description: undefined, ...entry.keys };
  keys.name = entry.name;
  fitDescription(keys, entry, report);
  if (isRole) {
    fitRoleTools(keys, collection, report);
    fitRoleModel(keys, collection.adapters, report);
  } else {
    fitPipeline(keys, findSkill, report);
    turnOffTriggers(keys, report);
  }
  const carried = isRole ? undefined : carry(entry, places, report);
  const included = isRole ? includePages(entry, places, report) : undefined;
  const { edits = [], alive = [] } = carried ?? included ?? {};
  const { files = [], followMoves } = carried ?? {};
  const { pages = [], appendix = '' } = included ?? {};
  reportHomePaths(entry, alive, report);
  const follow = (rule: unknown): unknown =>
    followMoves && typeof rule === 'string' ? followMoves(rule) : rule;
  const allowed = keys['allowed-tools'];
  keys['allowed-tools'] = Array.isArray(allowed) ? allowed.map(follow) : follow(allowed);

  const { text, lifted } = liftBody(entry, collection, edits, report);

  const contents = writeFrontmatter(entry.text.slice(0, entry.bodyOffset), keys) + text + appendix;
  // A skill's folder takes in all that is under it, so no skill may sit where the roles and partials do.
  const dir = ['roles', 'partials'].includes(entry.name) ? `skills/${entry.name}` : entry.name;
  const support = files.map((file) => ({ ...file, path: posix.join(dir, file.path) }));
  const path = isRole ? `roles/${entry.name}.md` : `${dir}/SKILL.md`;
  return {
    path,
    files: [{ source: entry.path, path, contents }, ...support],
    lifted,
    alive,
    included: { paths: pages.map((page) => page.path), lines: appendix.split('\n').length - 1 },
  };
}
