// Shows the servers and hooks that an install would add, and takes them only on the user's yes.

import type { HarnessPlan } from '@omk-skills/installer';
import type { CodePart } from '@omk-skills/installer/preview';
import { ask, atTerminal, type InstallOptions } from './carry-out.ts';
import { printable } from './preview.ts';
import { isYes, words } from './questions.ts';

/** `--yes` does not answer this question, and neither does Enter. */
export async function planWithConsent<Options extends Omit<InstallOptions, 'scope'>>(
  options: Options,
  plan: (options: Options) => HarnessPlan[],
): Promise<HarnessPlan[]> {
  let plans = plan(options);
  let isAllowed = options.allowCode === true;
  const asks = !isAllowed && !options.yes && !options.dryRun && atTerminal();
  const show = (text: string): void => (asks ? console.error : console.log)(printable(text));
  const commands = plans.flatMap(({ code }) => code.unapproved);
  for (const name of new Set(commands.map(({ pack }) => pack))) {
    const lines = commands.filter(({ pack }) => pack === name).map(({ part }) => `  ${describeCode(part)}`);
    show([words().code(name), ...new Set(lines)].join('\n'));
  }
  if (commands.length > 0 && asks) {
    const answer = await ask(words().allowCode);
    isAllowed = answer !== '' && isYes(answer);
    if (isAllowed) plans = plan({ ...options, allowCode: true });
  }
  if (commands.length > 0 && !isAllowed) show(words().codeLeftOut);
  for (const line of plans.flatMap(listMisfits)) show(line);
  return plans;
}

/** On one line, so that no part of a command passes for another message, or scrolls the rest away. */
export function describeCode(part: CodePart): string {
  const quote = (word: string): string => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word));
  const spell = ({ command = '', args = [] }: { command?: string; args?: string[] }): string[] => [
    command,
    ...args.map(quote),
  ];
  if ('event' in part) {
    const { event, matcher, skill, handler } = part;
    const runs = handler.type === 'command' ? spell(handler).join(' ') : JSON.stringify(handler);
    return `${words().hook(matcher ? `${event} (${matcher})` : event, skill)} ${runs}`.replaceAll(
      '\n',
      '\\n',
    );
  }
  const pairs = (table: Record<string, string> = {}): string[] =>
    Object.entries(table).map(([key, value]) => `${key}=${quote(value)}`);
  const runs = part.url ? [part.url, ...pairs(part.headers)] : [...pairs(part.env), ...spell(part)];
  return `${words().server(part.name)} ${runs.join(' ')}${part.cwd ? words().inFolder(part.cwd) : ''}`.replaceAll(
    '\n',
    '\\n',
  );
}

/** The servers, hooks and instructions that do not work in this harness as their pack has them. */
function listMisfits({ adapter: { title }, after, fresh, code, takenServers }: HarnessPlan): string[] {
  const features = new Map<string, Set<string>>();
  for (const { subject, feature, outcome } of after
    .filter(({ name }) => fresh.includes(name))
    .flatMap(({ degraded }) => degraded))
    if (/\bhook\b|^MCP server$|^instructions\.md$/.test(feature))
      features.set(
        outcome,
        (features.get(outcome) ?? new Set()).add(
          subject.startsWith('pack ') ? feature : `${feature} (${subject})`,
        ),
      );
  return [
    ...Array.from(features, ([outcome, names]) => `${title}: ${[...names].join(', ')}: ${outcome}.`),
    ...code.outOfScope.map(({ pack, kind }) => words().outOfScope(title, pack, kind)),
    ...takenServers.map((name) => words().ownServer(title, name)),
  ];
}
