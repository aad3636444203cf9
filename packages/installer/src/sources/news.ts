// What a pack's source has now, beside what is installed.
import { isAbsolute } from 'node:path';
import type { PackOrigin } from '@omk-skills/schema';
import { BUILT_IN } from '../packs/built-in.ts';
import { accepts } from '../packs/graph.ts';
import { findNamedTag, findNewerTag, findTagInRange } from './git/refs.ts';
import { type GitSpec, parseGitSpec } from './git/spec.ts';
import type { PackSources } from './pack-sources.ts';
import { openNewestPack, type SourceContext } from './reopen.ts';
import { absoluteSource } from './source-text.ts';

/** A tag that no longer names the commit that was installed. */
export interface MovedTag {
  tag: string;
  from: string;
  to: string;
}

export interface SourceNews {
  /** What `update` would install, if that differs. */
  update?: { version: string; commit?: string; tag?: string };
  /** A higher tag or version than the source allows, which only `install` moves to. */
  newer?: string;
  movedTag?: MovedTag;
}

export function findMovedTag(sources: PackSources, origin: Partial<PackOrigin>): MovedTag | undefined {
  const spec = parseGitSpec(origin.source ?? '');
  if (!spec || !origin.commit || !(spec.ref || spec.range)) return undefined;
  const refs = sources.listRefs(spec);
  const tag = spec.range ? findTagInRange(spec, spec.range, refs) : findNamedTag(spec, refs);
  // A range may go on to another tag.
  if (!tag || (spec.range && tag !== origin.tag)) return undefined;
  const to = refs.tags.get(tag) ?? origin.commit;
  return to === origin.commit ? undefined : { tag, from: origin.commit, to };
}

export function readSourceNews(context: SourceContext, name: string, origin: PackOrigin): SourceNews {
  const movedTag = findMovedTag(context.sources, origin);
  const newest = movedTag ? undefined : openNewestPack(context, name, origin);
  const differs = newest && (newest.hash() !== origin.hash || newest.version !== origin.version);
  const spec = parseGitSpec(origin.source);
  return {
    update: differs ? { version: newest.version, commit: newest.commit, tag: newest.tag } : undefined,
    newer: spec
      ? findNewerInGit(context.sources, spec, newest?.tag ?? movedTag?.tag, origin)
      : findNewerOnNpm(context, origin.source, newest?.version ?? origin.version),
    movedTag,
  };
}

function findNewerInGit(
  sources: PackSources,
  spec: GitSpec,
  chosen: string | undefined,
  origin: PackOrigin,
): string | undefined {
  const refs = sources.listRefs(spec);
  const tag = chosen ?? findNamedTag(spec, refs);
  if (tag) return findNewerTag([tag], refs);
  const isAtCommit = spec.ref !== undefined && origin.commit?.startsWith(spec.ref);
  const tagsOfCommit = [...refs.tags.keys()].filter((one) => refs.tags.get(one) === origin.commit);
  return isAtCommit ? findNewerTag(tagsOfCommit, refs) : undefined;
}

function findNewerOnNpm(
  { sources, place }: SourceContext,
  source: string,
  version: string,
): string | undefined {
  if (source === BUILT_IN || isAbsolute(absoluteSource(source, place.project))) return undefined;
  const [latest] = sources.open(source.replace(/(?<=.)@[^@]*$/, '@latest'));
  return latest && accepts(`>${version}`, latest.version) ? latest.version : undefined;
}
