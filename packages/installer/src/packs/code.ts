// A pack's MCP servers and hooks run by themselves, so each is installed only with the user's yes.
import type { Layout } from '@omk-skills/adapter-kit/install';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import type { CompiledPack } from '@omk-skills/compiler';
import { isUnder } from '@omk-skills/compiler/survey';
import type { HookManifest, PackManifest, ServerManifest } from '@omk-skills/schema';

export type CodePart = ServerManifest | HookManifest;

export interface PackCommand {
  pack: string;
  part: CodePart;
}

export const listCodeParts = ({ servers = [], hooks = [] }: PackManifest): CodePart[] => [
  ...servers,
  ...hooks,
];

/** The manifest with only some of its servers and hooks, and without the files that only the others load. */
export function filterCode(manifest: PackManifest, isKept: (part: CodePart) => boolean): PackManifest {
  if (listCodeParts(manifest).every(isKept)) return manifest;
  const [servers = [], hooks = []] = [manifest.servers?.filter(isKept), manifest.hooks?.filter(isKept)];
  const roots = [...servers, ...hooks].flatMap(({ root }) => root ?? []);
  const isUsed = (path: string): boolean =>
    !isUnder(BUNDLE_PATHS.packFiles, path) || roots.some((root) => isUnder(root, path));
  return {
    ...manifest,
    servers: servers.length > 0 ? servers : undefined,
    hooks: hooks.length > 0 ? hooks : undefined,
    files: manifest.files.filter(isUsed),
  };
}

export interface CodeReview {
  /** What has no yes from an earlier install. It is in the plan only if it is allowed now. */
  unapproved: PackCommand[];
  /** What the harness cannot have at this scope. */
  outOfScope: { pack: string; kind: NonNullable<Layout['lacks']>[number] }[];
}

/** `approved` is the pack as this user installed it. Adds to `review`. */
export function screenCode<Pack extends CompiledPack>(
  pack: Pack,
  {
    approved,
    isAllowed,
    lacks = [],
  }: { approved?: PackManifest; isAllowed: boolean; lacks: Layout['lacks'] },
  review: CodeReview,
): Pack {
  const { name } = pack.manifest;
  for (const kind of lacks.filter((one) => pack.manifest[one])) review.outOfScope.push({ pack: name, kind });
  const known = new Set((approved ? listCodeParts(approved) : []).map(identify));
  const fitting = listCodeParts(pack.manifest).filter(
    (part) => !lacks.includes('event' in part ? 'hooks' : 'servers'),
  );
  const unapproved = fitting.filter((part) => !known.has(identify(part)));
  review.unapproved.push(...unapproved.map((part) => ({ pack: name, part })));

  const manifest = filterCode(
    pack.manifest,
    (part) => fitting.includes(part) && (isAllowed || !unapproved.includes(part)),
  );
  const paths = new Set(manifest.files);
  return manifest === pack.manifest
    ? pack
    : { ...pack, manifest, files: pack.files.filter(({ path }) => paths.has(path)) };
}

/** What runs, and when. The order of its keys and the place of its files make no difference. */
function identify({ root: _, ...part }: CodePart): string {
  return JSON.stringify(part, (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
