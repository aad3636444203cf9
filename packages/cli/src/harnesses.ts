import * as claudeCode from '@omk-skills/adapter-claude-code';
import * as codex from '@omk-skills/adapter-codex';
import * as copilotCli from '@omk-skills/adapter-copilot-cli';
import * as deepseekHarness from '@omk-skills/adapter-deepseek-harness';
import * as kimi from '@omk-skills/adapter-kimi';
import * as opencode from '@omk-skills/adapter-opencode';
import * as pi from '@omk-skills/adapter-pi';
import { UserError } from './user-error.ts';

export const HARNESSES = [claudeCode, codex, deepseekHarness, kimi, opencode, pi, copilotCli];
export type Harness = (typeof HARNESSES)[number];

/** Reads `--harness ID,...`; without it, all of them. */
export function selectHarnesses(ids: string | undefined): Harness[] {
  return ids === undefined ? HARNESSES : selectById(ids, HARNESSES);
}

export function selectById<Choice extends { adapter: { id: string } }>(
  ids: string,
  choices: Choice[],
): Choice[] {
  return [...new Set(ids.split(',').map((id) => id.trim()))].map((id) => {
    const harness = choices.find(({ adapter }) => adapter.id === id);
    if (harness) return harness;
    throw new UserError(
      `There is no harness "${id}". Choose from ${choices.map(({ adapter }) => adapter.id).join(', ')}.`,
      2,
    );
  });
}
