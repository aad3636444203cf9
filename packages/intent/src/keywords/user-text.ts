import { replaceSpans, type Span } from './spans.ts';
import type { Keyword } from './types.ts';
import { pattern } from './words.ts';

// Only the tags that harnesses put into a prompt. Any other markup is the user's own.
const INJECTED_TAG = pattern`^(?:
  system[-_](?:reminder|notification)|(?:task|subagent|agent_message_board)[-_]notification|(?:agent|teammate|cross-session)-message|hook_(?:result|prompt)|user-prompt-submit-hook
  |skill(?:-loaded|-context|_content)?|plugin-instructions|(?:local-)?command-(?:name|message|args|stdout|stderr|caveat)|bash-(?:input|stdout|stderr)|ide_(?:selection|opened_file)
  |turn_aborted|user_shell_command|(?:environment|codex_internal)_context|goal_round|cron-fire
)$`;
const TAG =
  /```|(?:^(?:user activated the skill|skill (?:tool|"[^"\n]*") loaded)\b.*\s*(?=<skill-loaded))?<(\/?)([a-z][\w-]{0,63})(?=[\s>])(?:[^<>]{0,2000}>)?/gim;
// How Codex writes a skill that was picked from its list.
const LINK = /\[\$([^\s[\]]{1,64})\]\([^\n[\]]{0,999}?skill\.md\)/gi;

export function extractUserText(prompt: string): string {
  return replaceSpans(prompt, elements(prompt, 'injected'), () => '\n').trim();
}

/** The text with `[$name](…/SKILL.md)` as `$name`. */
export function unlinked(typed: string, only?: Keyword[]): string {
  return typed.replace(LINK, (link, name: string) =>
    only?.every((one) => one.name !== name && !one.aliases?.includes(name)) ? link : `$${name}`,
  );
}

/** The markup elements of one kind, outermost only and in order. */
export function elements(prompt: string, kind: 'injected' | 'pasted'): Span[] {
  const found: Span[] = [];
  const open = new Map<string, number[]>();
  const opensLine = (at: number): boolean => at === 0 || prompt[at - 1] === '\n';
  let [depth, isFenced] = [0, false];
  for (const tag of prompt.matchAll(TAG)) {
    if (!tag[2] && depth === 0) isFenced = !isFenced;
    const name = tag[2]?.toLowerCase();
    if (!name || isFenced || INJECTED_TAG().test(name) !== (kind === 'injected')) continue;
    // So common a word is a harness's tag only where it opens a line.
    if (name === 'skill' && depth === 0 && !opensLine(tag.index)) continue;
    const starts = open.get(name) ?? [];
    open.set(name, starts);
    depth -= starts.length;
    const start = tag[1] ? starts.pop() : undefined;
    if (start !== undefined) found.push({ start, end: tag.index + tag[0].length, reason: kind });
    else if (!tag[1] && !tag[0].endsWith('/>') && prompt[tag.index - 1] !== '`') starts.push(tag.index);
    depth += starts.length;
  }
  // Unclosed at the start of a line, an element was cut short. Inside a sentence, it is being talked about.
  for (const [name, starts] of kind === 'injected' ? open : []) {
    const start = starts.find(opensLine);
    if (start !== undefined && name !== 'skill') found.push({ start, end: prompt.length, reason: kind });
  }
  const outermost: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start))
    if (span.start >= (outermost.at(-1)?.end ?? 0)) outermost.push(span);
  return outermost;
}
