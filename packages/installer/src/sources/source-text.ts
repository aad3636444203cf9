import { isAbsolute, resolve } from 'node:path';
import type { InstallContext } from '@omk-skills/adapter-kit/install';
import { routeTo } from '@omk-skills/project';
import { realPath } from '../disk/read.ts';
import { parseGitSpec } from './git/spec.ts';

/** A project's files must suit every machine, so its paths are from its root. */
export function recordedSource(source: string, { scope, project }: InstallContext): string {
  if (scope === 'user' || !isAbsolute(source)) return source;
  const path = routeTo(realPath(project), source);
  return /^\.\.(\/|$)/.test(path) || isAbsolute(path) ? path : `./${path}`;
}

export function absoluteSource(source: string, project: string): string {
  return /^\.\.?(\/|$)/.test(source) ? resolve(realPath(project), source) : source;
}

/** Another ref of one repository's folder is the same source. */
export function isSameSource(a: string, b: string): boolean {
  const place = (source: string): string => {
    const git = parseGitSpec(source);
    return git
      ? `${git.url.replace(/\/\/[^/]*@/, '//').replace(/\/?(\.git)?\/*$/, '')}#${git.folder}`
      : source;
  };
  return place(a) === place(b);
}
