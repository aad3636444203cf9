import { posix } from 'node:path';
import { unescape as decodeEscapes } from 'node:querystring';
import validRange from 'semver/ranges/valid.js';

export interface GitSpec {
  /** As the user named it, without a ref, a subfolder or a password. */
  repository: string;
  /** For git. */
  url: string;
  ref?: string;
  /** In place of a ref: the highest tag in this range of versions. */
  range?: string;
  folder?: string;
  /** It was copied from a browser, so the start of the folder may be the rest of the ref. */
  isPageAddress?: boolean;
}

const RANGE_MARK = 'semver:';

const GITHUB = /^github:([\w.-]+\/[\w.-]+)(?:\/(.*))?$/;
const GITHUB_PAGE = /^(https:\/\/github\.com\/[\w.-]+\/[\w.-]+)\/tree\/([^/]+)(?:\/(.*))?$/;
const URL_FORM = /^(?:https?|ssh|git|file):\/\/[^-]/;
const SCP_FORM = /^\w[\w.-]*@\w[\w.-]*:(?!\/\/)./;

/** Undefined for whatever does not say that it is a repository: `owner/name` may be a mistyped path. */
export function parseGitSpec(spec: string): GitSpec | undefined {
  const [, address = '', fragment = ''] = /^([^#]*)#?(.*)$/s.exec(spec) ?? [];
  const url = address.replace(/^git\+/, '');
  const isUrl = URL_FORM.test(url) || SCP_FORM.test(url);
  if (!/^(git\+|github:)/.test(address) && (!isUrl || /\.(tgz|tar|tar\.gz|zip)$/i.test(url)))
    return undefined;

  // npm writes `::path:`, and pnpm `&path:`.
  const [ref, folder] = fragment.split(/(?:^|&|::)path:/);
  const [, short, shortFolder] = GITHUB.exec(address) ?? [];
  const [, page, pageRef, pageFolder] = GITHUB_PAGE.exec(decodePageAddress(url)) ?? [];
  if (!short && !isUrl)
    throw new Error(
      `"${spec}" is not a repository's address. Write github:OWNER/REPO, or git+ and an https, ssh or file URL.`,
    );
  const range = ref?.startsWith(RANGE_MARK) ? ref.slice(RANGE_MARK.length).trim() : undefined;
  return checked(spec, {
    repository: short ? `github:${short}` : `git+${withoutPassword(page ?? url)}`,
    url: short ? `https://github.com/${short.replace(/\.git$/, '')}.git` : (page ?? url),
    ref: range === undefined ? ref || pageRef : undefined,
    range,
    folder: folder ?? shortFolder ?? pageFolder,
    isPageAddress: page !== undefined && !fragment,
  });
}

/** Without a browser's query and escapes. */
function decodePageAddress(url: string): string {
  return decodeEscapes(url.split('?')[0] ?? '');
}

function checked(spec: string, { folder: given = '', ...rest }: GitSpec): GitSpec {
  const folder = posix.normalize(given.replaceAll('\\', '/').replace(/^\/*/, './')).replace(/\/$/, '');
  if (folder.split('/').includes('..'))
    throw new Error(`"${given}" leads outside the repository. Name a folder in it.`);
  if (/^[-+]|[\s:*?[\\^~]/.test(rest.ref ?? ''))
    throw new Error(
      `"${rest.ref}" in ${withoutPassword(spec)} is not a branch, a tag or a commit. Write #REF, or #REF&path:FOLDER.`,
    );
  if (rest.range !== undefined && (!rest.range || !validRange(rest.range)))
    throw new Error(`"${rest.range}" is not a range of versions. Write, for example, #semver:^1.`);
  return { ...rest, folder: folder === '.' ? undefined : folder };
}

/** Over https, the user's name is often a token too. */
const withoutPassword = (url: string): string => url.replace(/(https?:\/\/)[^/]*@/, '$1');

export function formatGitSpec({ repository, ref, range, folder }: GitSpec): string {
  const fragment = [range ? RANGE_MARK + range : ref, folder && `path:${folder}`].filter(Boolean).join('&');
  return fragment ? `${repository}#${fragment}` : repository;
}

/** The last parts of its address, such as the owner and the name. */
export function addressParts({ repository }: GitSpec): string[] {
  return repository
    .replace(/\/?(\.git)?\/*$/, '')
    .split(/[/:\\]/)
    .filter((part) => !/^\.*$/.test(part));
}
