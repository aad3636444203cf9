import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { dialect as claudeCode } from '@omk-skills/adapter-claude-code/dialect';
import { dialect as codex } from '@omk-skills/adapter-codex/dialect';
import { dialect as copilotCli } from '@omk-skills/adapter-copilot-cli/dialect';
import { dialect as deepseekHarness } from '@omk-skills/adapter-deepseek-harness/dialect';
import { dialect as kimi } from '@omk-skills/adapter-kimi/dialect';
import { dialect as opencode } from '@omk-skills/adapter-opencode/dialect';
import { dialect as pi } from '@omk-skills/adapter-pi/dialect';
import { readPacks } from '@omk-skills/compiler';
import { detect, extractUserText, mergeMarkup, readChoice, readStop } from '@omk-skills/intent';

const USAGE = `Usage: pnpm exec tsx bench/src/score-intent.ts FILE...

Each file is a JSON list of labelled cases. "expect" is null where nothing should happen.
  { "prompt": "...", "expect": "ralph" }     the built-in skill that starts
  { "reply": "...", "expect": "approve" }    the option chosen; may also have "choices" and "clicked"
  { "message": "...", "expect": "stop" }     "cancel", "pause", or "stop" for either

Or its name ends in prompts.txt, approvals.txt or stops.txt, as in packages/intent/test/fixtures: one case
a line, the label ("-" for nothing), a blank and the text, with ⏎ for a line break. "#" opens a comment.`;

interface Case {
  prompt?: string;
  reply?: string;
  message?: string;
  choices?: Record<string, string[]>;
  clicked?: boolean;
  expect: string | null;
}

const keywords = readPacks([fileURLToPath(new URL('../../skills', import.meta.url))]).packs.flatMap(
  ({ skills }) => skills.map(({ frontmatter }) => frontmatter),
);

const markup = mergeMarkup(
  [claudeCode, codex, copilotCli, deepseekHarness, kimi, opencode, pi].map((dialect) => dialect.markup),
);

function read(one: Case): string | undefined {
  const { prompt, reply, message, choices = { approve: [], revise: ['修改'] }, clicked, expect } = one;
  if (expect !== null && typeof expect !== 'string') fail(`No "expect" in ${JSON.stringify(one)}`);
  if (prompt !== undefined) return detect(prompt, keywords, { markup }).match?.skill;
  if (reply !== undefined) return readChoice(extractUserText(reply, markup), choices, { clicked });
  if (message === undefined) fail(`No "prompt", "reply" or "message" in ${JSON.stringify(one)}`);
  const stop = readStop(extractUserText(message, markup));
  return stop && expect === 'stop' ? 'stop' : stop;
}

const FIELDS = { 'prompts.txt': 'prompt', 'approvals.txt': 'reply', 'stops.txt': 'message' };

function casesIn(file: string): Case[] {
  const text = new TextDecoder().decode(readFileSync(file));
  if (!file.endsWith('.txt')) return JSON.parse(text);
  const [, field] = Object.entries(FIELDS).find(([end]) => file.endsWith(end)) ?? fail(USAGE);
  const lines = text.split(/\r?\n/).filter((line) => line.trim() && !line.startsWith('#'));
  return lines.map((line) => {
    const [, label = '', said = ''] = /^!?(\S+) (.+)$/s.exec(line) ?? fail(`No label and text in "${line}"`);
    return { [field]: said.replaceAll('⏎', '\n'), expect: label === '-' ? null : label };
  });
}

function score(file: string): void {
  const results = casesIn(file).map((one) => ({ ...one, got: read(one) ?? null }));
  const wanted = results.filter(({ expect }) => expect !== null);
  const share = (some: typeof results): string => {
    const right = some.filter(({ got, expect }) => got === expect).length;
    return `${right} of ${some.length} (${((100 * right) / (some.length || 1)).toFixed(1)}%)`;
  };
  const wrong = results.filter(({ got, expect }) => got !== expect);
  const falseOnes = wrong.filter(({ got }) => got !== null);
  console.log(`${file}: right ${share(results)}, recognised ${share(wanted)}, false ${falseOnes.length}`);
  for (const { prompt, reply, message, got, expect } of wrong) {
    const text = JSON.stringify(prompt ?? reply ?? message);
    console.log(`  ${got === null ? 'missed' : 'false '} ${text}: expected ${expect}, got ${got}`);
  }
}

function fail(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const files = process.argv.slice(2);
if (files.length === 0 || files[0] === '--help') fail(USAGE);
files.forEach(score);
