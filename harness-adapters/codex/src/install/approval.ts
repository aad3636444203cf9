import { isDeepStrictEqual } from 'node:util';
import { getList, getValue, peekConfig } from '@omk-skills/adapter-kit/install';
import type { HookGroup } from '../hooks.ts';
import { isOurHandler, ourEntries } from './entries.ts';
import { APPROVE } from './inspect.ts';

/** What to say of an install of `groups` into the hooks file as it is now. An approval covers one exact entry. */
export function approvalStep(file: string, groups: Record<string, HookGroup>): string {
  const value = peekConfig(file);
  const isThere = (event: string, { matcher, hooks }: HookGroup): boolean =>
    getList(value, 'hooks', event).some(
      (group) =>
        getValue(group, ['matcher']) === matcher &&
        isDeepStrictEqual(structuredClone(getList(group, 'hooks').filter(isOurHandler)), hooks),
    );
  const changed = Object.entries(groups).flatMap(([event, group]) => (isThere(event, group) ? [] : event));
  return changed.length > 0 && ourEntries(value).length > 0
    ? `These hooks are new or changed, so Codex skips them until you approve them again: ${changed.join(', ')}. ${APPROVE}`
    : `Codex runs no hook until you approve it. ${APPROVE}`;
}
