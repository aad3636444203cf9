// What a repository's branches and tags are now, and which of them a source means.
import { tryGit } from '@omk-skills/project/git';
import gt from 'semver/functions/gt.js';
import satisfies from 'semver/functions/satisfies.js';
import validVersion from 'semver/functions/valid.js';
import type { GitSpec } from './spec.ts';
import { CHECK_THE_ADDRESS, readOutput } from './store.ts';

export interface Refs {
  /** The commit of each, by name. */
  branches: Map<string, string>;
  tags: Map<string, string>;
  isSha256: boolean;
}

const TAGS = 'refs/tags/';
const BRANCHES = 'refs/heads/';
const SHOWN_TAGS = 5;

/** `cwd` is a folder of ours, so that no repository's own config applies. */
export function listRefs(spec: GitSpec, cwd: string): Refs {
  const listed = tryGit(['ls-remote', '--heads', '--tags', '--', spec.url], { cwd });
  const refs: Refs = { branches: new Map(), tags: new Map(), isSha256: false };
  for (const line of readOutput(spec, listed, CHECK_THE_ADDRESS).split('\n')) {
    const [commit = '', name = ''] = line.trim().split('\t');
    refs.isSha256 ||= commit.length === 64;
    if (name.startsWith(BRANCHES)) refs.branches.set(name.slice(BRANCHES.length), commit);
    // An annotated tag comes twice, the second time as `name^{}` with its commit.
    if (name.startsWith(TAGS)) refs.tags.set(name.slice(TAGS.length).replace('^{}', ''), commit);
  }
  return refs;
}

/** In a page's address, only the repository knows where the branch ends and the folder begins. */
export function splitPageAddress(spec: GitSpec, { branches, tags }: Refs): GitSpec {
  if (!spec.isPageAddress) return spec;
  const parts = [spec.ref, spec.folder].filter(Boolean).join('/').split('/');
  for (let count = parts.length; count > 0; count--) {
    const ref = parts.slice(0, count).join('/');
    if (branches.has(ref) || tags.has(ref))
      return { ...spec, ref, folder: parts.slice(count).join('/') || undefined, isPageAddress: false };
  }
  return { ...spec, isPageAddress: false };
}

/** The tags that are versions, such as `v1.2.0`, the highest first. */
function listVersionTags({ tags }: Refs): string[] {
  return [...tags.keys()]
    .filter((tag) => validVersion(tag))
    .sort((a, b) => Number(gt(b, a)) - Number(gt(a, b)));
}

export function findTagInRange(spec: GitSpec, range: string, refs: Refs): string {
  const versions = listVersionTags(refs);
  const tag = versions.find((one) => satisfies(one, range));
  if (tag) return tag;
  const advice =
    versions.length > 0
      ? `Its highest are ${versions.slice(0, SHOWN_TAGS).join(', ')}.`
      : 'None of its tags is a version such as v1.2.0. Name a branch, a tag or a commit.';
  throw new Error(`${spec.repository} has no tag in the range ${range}. ${advice}`);
}

/** The tag that a source names, if it names one. As in git, a tag comes before a branch of its name. */
export function findNamedTag({ ref }: GitSpec, { tags }: Refs): string | undefined {
  const name = ref?.replace(/^(refs\/)?tags\//, '');
  return [ref, name].find((one) => one !== undefined && tags.has(one));
}

/** The number in a tag, with what stands before it: `v1`, `1.2` and `db@1.2.0` all have one. */
function splitTag(tag: string): { prefix: string; version: string } | undefined {
  const [, prefix = '', number, label = ''] = /^(|.*?[@/_-])v?(\d+(?:\.\d+){0,2})([-+].+)?$/.exec(tag) ?? [];
  const version = number && validVersion([...number.split('.'), '0', '0'].slice(0, 3).join('.') + label);
  return version ? { prefix, version } : undefined;
}

/** The highest release of the same series that is above these tags of one commit, and is another commit. */
export function findNewerTag(pinned: string[], { tags }: Refs): string | undefined {
  const own = pinned.flatMap((tag) => splitTag(tag) ?? []);
  let newest: { tag: string; version: string } | undefined;
  for (const [tag, commit] of tags) {
    const { prefix, version = '' } = splitTag(tag) ?? {};
    const series = own.filter((one) => one.prefix === prefix);
    if (series.length === 0 || version.includes('-')) continue;
    const isAbove = [...series, ...(newest ? [newest] : [])].every((one) => gt(version, one.version));
    if (isAbove && !pinned.some((one) => tags.get(one) === commit)) newest = { tag, version };
  }
  return newest?.tag;
}
