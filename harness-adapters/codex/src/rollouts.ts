import { join } from 'node:path';
import { asRecord } from '@omk-skills/adapter-kit/basics';
import { followJsonLines, type Round, sumFields } from '@omk-skills/adapter-kit/headless';
import { harnessHome, listFolder } from '@omk-skills/adapter-kit/install';
import { home } from './install/entries.ts';

/** The first includes the cache, and the second the reasoning. */
export const USAGE = ['input_tokens', 'output_tokens'];

/** The folders `year/month/day` of the last two days that have any, since a conversation may pass midnight. */
function latestDays(sessions: string): string[] {
  const lastTwoIn = (folders: string[]): string[] =>
    folders
      .flatMap((folder) =>
        listFolder(folder).flatMap((name) => (/^\d+$/.test(name) ? join(folder, name) : [])),
      )
      .sort()
      .slice(-2);
  return lastTwoIn(lastTwoIn(lastTwoIn([sessions])));
}

/** `exec` prints its usage only at the end, and without the subagents'. Each thread's rollout has it at once. */
export function meter({ place }: Pick<Round, 'place'>, conversation: string): () => number {
  const sessions = join(harnessHome(home, place, 'user'), 'sessions');
  const follow = followJsonLines();
  const ours = new Map<string, number>();
  const others = new Set<string>();

  function readOn(file: string): void {
    for (const { payload } of follow(file)) {
      const { session_id, type, info } = asRecord(payload);
      // A subagent's first record names the conversation too.
      if (!ours.has(file) && session_id !== conversation) return void others.add(file);
      const total = type === 'token_count' ? sumFields(asRecord(info).total_token_usage, USAGE) : 0;
      ours.set(file, total || (ours.get(file) ?? 0));
    }
  }

  return () => {
    // A thread's id begins with its time, and ends the name of its file.
    const since = latestDays(sessions).flatMap((day) =>
      listFolder(day).flatMap((name) =>
        (/([\da-f-]{36})\.jsonl$/.exec(name)?.[1] ?? '') >= conversation ? join(day, name) : [],
      ),
    );
    for (const file of new Set([...ours.keys(), ...since])) if (!others.has(file)) readOn(file);
    return [...ours.values()].reduce((sum, tokens) => sum + tokens, 0);
  };
}
