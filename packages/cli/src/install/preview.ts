import type { HarnessPlan } from '@omk-skills/installer';
import type { OwnCheck } from '@omk-skills/installer/preview';
import { words } from './questions.ts';

/** A pack's text is a stranger's, and must not be able to redraw the terminal in which it is judged, or to hide in it. */
export function printable(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u200b\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]/gu,
    (character) => (character === '\r' ? '' : `\\u{${character.codePointAt(0)?.toString(16)}}`),
  );
}

/** What gives way to what, wherever one of the two is being installed. */
export function hiddenNotices(plans: HarnessPlan[]): string[] {
  const notices = plans.flatMap(({ hidden, fresh }) =>
    hidden.filter(({ pack, winner }) => fresh.includes(pack) || fresh.includes(winner)).map(words().skipped),
  );
  return [...new Set(notices)];
}

/** Each pack's own checks, once for all the harnesses. */
export function checkNotices(plans: HarnessPlan[]): string[] {
  const checks = plans.flatMap((plan) => plan.checks);
  return [...new Set(checks.map(({ pack }) => pack))].map((name) =>
    [words().checks(name), ...new Set(checks.filter(({ pack }) => pack === name).map(checkLine))].join('\n'),
  );
}

/** On one line, so that no part of a command passes for another message, or scrolls the rest away. */
function checkLine({ skill, name, run = '', script, cwd }: OwnCheck): string {
  const command = script === undefined ? run.trim() : words().script(script);
  return `  ${skill} (${name}${cwd ? words().inFolder(cwd) : ''}): ${command}`.replaceAll('\n', '\\n');
}
