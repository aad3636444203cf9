import { existsSync, readFileSync } from 'node:fs';
import type { HookEvent, Host } from '@omk-skills/adapter-kit';
import { findTrustedBundle, readCues } from '@omk-skills/bundle';
import { mightMatch } from '@omk-skills/intent';
import { findRoot } from '@omk-skills/project';
import { conversationFile, latestRunFile } from '@omk-skills/project/paths';
import { activeMarkFile } from '@omk-skills/project/user-state';

/** A few file look-ups that rule out nearly every event. It may say yes in vain, but never no. */
export function hasWork({ dialect, bundleDir }: Host, event: HookEvent): boolean {
  if (event.kind === 'shell' || event.kind === 'read-only-edit' || event.kind === 'foreign-skill')
    return true;
  const root = findRoot(event.cwd, (dir) => conversationFile(dir, event.session));
  const conversation = conversationFile(root, event.session);
  // These come at every edit and command, and at every turn of a goal.
  if (event.kind === 'action' || event.kind === 'goal-goes-on')
    return existsSync(conversation) && readFileSync(conversation).includes('"halt_due"');
  if (existsSync(conversation)) return true;
  // The conversation had a run, and `.omk/` has been removed.
  if (existsSync(activeMarkFile(event.session) ?? '')) return true;
  if (event.kind === 'prompt')
    return [bundleDir, findTrustedBundle(dialect, event.cwd)].some(
      (dir) =>
        dir !== undefined && mightMatch([event.text, ...(event.unasked ?? [])].join(' $'), readCues(dir)),
    );
  if (!existsSync(latestRunFile(root))) return false;
  return event.kind === 'session-start' || (event.kind === 'stop' && !isOurs(latestRunFile(root)));
}

function isOurs(file: string): boolean {
  try {
    return JSON.parse(readFileSync(file, 'utf8')).format >= 1;
  } catch {
    // Damaged: the engine sets it aside.
    return false;
  }
}
