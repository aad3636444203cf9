import { gateSites } from '@omk-skills/schema';
import type { Scope } from '../machine/scope.ts';

/** The commands that this workflow has a use for, in full. */
export function commandsOf({ command, run }: Scope): string {
  const { workflow } = run.definition;
  const gates = gateSites(workflow).map(({ gate }) => gate);
  const fields = Object.keys(workflow.state?.properties ?? {});
  const entries: [applies: boolean, words: string, meaning: string][] = [
    [
      gates.includes('todos-done'),
      `write '{"todos":["a step","another"]}'`,
      'Adds to-dos. {"id":"1","status":"done"} in that list updates one.',
    ],
    [
      fields.length > 0,
      "write '<json>'",
      `Saves fields (${fields.join(', ')}); "name+" appends one item to a list. \`phase NAME '<json>'\` saves and moves in one step.`,
    ],
    [
      gates.includes('checks-pass') && run.checks.length > 0,
      'verify',
      `Runs: ${run.checks
        .map((check) => check.run)
        .join('; ')
        .slice(0, 300)}. Give it time, or run it in the background.`,
    ],
    [
      true,
      'wait',
      'Lets your turn end for a question to the user. A phase that is there to ask them needs none.',
    ],
    [true, "block '<why>'", 'Pauses the run at a blocker that you cannot remove.'],
    [true, 'read', "Shows the run's state and this phase's instructions again."],
  ];
  return [
    `Wherever the skill says \`omk.cjs X\`, run \`${command('X')}\` in the shell, with nothing else on the line. At any time:`,
    ...entries
      .filter(([applies]) => applies)
      .map(([, words, meaning]) => `- ${command(words)}\n  ${meaning}`),
  ].join('\n');
}
