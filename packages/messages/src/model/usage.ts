import type { Wording } from '@omk-skills/adapter-kit';
import { keepStart } from '@omk-skills/text';

export const USAGE = `Usage: node omk.cjs COMMAND [--run ID] [--session ID]

  start SKILL [TASK]   start a skill, or take up its run
  read [--json]        show the run, with the instructions for its phase
  write FIELDS         save fields and to-dos
  phase NAME [FIELDS]  save, then move to another phase
  verify [CHECK...]    run the checks and record the results
  verify CHECK --only FILE_OR_TEST...
                       run a part of its tests, which meets no gate
  wait                 let the turn end, for the user's answer
  block REASON         pause the run at a blocker
  handoff [SKILL]      start the skill that follows a finished run
  cancel               end the run
  skills               list the installed skills, by pack
  hook                 answer one event of the harness, from standard input

With --onward, phase and verify also take the moves and the handoff that then leave no choice.

FIELDS is one of:
  'name=value' ...     'a.b=1' sets a part, 'list+=item' appends, 'todos.ID.status=done' updates a to-do
  --file PATH          a JSON file, such as .omk/input.json
  JSON                 one object, or - to read it from standard input

Example: node omk.cjs phase verifying --run ralph-1a2b3c4d`;

const WITHOUT_QUOTES =
  "'name=value' words, such as 'notes=some text' 'scores.goal=0.5' 'todos+=a step'; or write the JSON to input.json in the project's .omk/, and pass --file with its path";

/** The ways in which a command line makes no sense. */
export const MISUSE = {
  inputTooLarge: 'The fields are larger than 1 MB. Keep long text in a file, and save its path.',
  command: (command: string): string => (command ? `There is no command "${command}".` : 'Name a command.'),
  value: (option: string): string => `--${option} needs a value.`,
  json: (given: string): string =>
    `Pass one JSON object in single quotes, or 'name=value' words. Got: ${keepStart(given, 200)}\nIf the shell took quotes away, as PowerShell does, use ${WITHOUT_QUOTES}.`,
  twice: (key: string): string =>
    `${key} is given twice, in ways that conflict. 'name+=item' appends to a list.`,
  todo: (key: string): string => `${key} lacks an id or a key, as in 'todos.1.status=done'.`,
  file: {
    elsewhere: (path: string): string => `This tool reads only a file such as .omk/input.json, not ${path}.`,
    unreadable: (path: string): string => `${path} is not a file of at most 1 MB.`,
    notJson: (path: string): string => `${path} does not hold one JSON object.`,
  },
  only: '--only needs a test file, or the name of a test.',
  skill: 'Name the skill to start.',
  phase: 'Name the phase to move to.',
  blocker: 'Say what blocks the work.',
};

export function killedVerify(milliseconds: number, { moreTime }: Pick<Wording, 'moreTime'>): string {
  return `[omk] \`verify\` was killed after ${Math.round(milliseconds / 1000)} s, most likely by the shell tool's time limit. No check failed by that, and nothing was recorded. Run it again. ${moreTime ?? GIVE_IT_TIME}`;
}

export const GIVE_IT_TIME = 'Give it time, or run it in the background.';

export function runningCheck(command: string): string {
  return `Running ${command} …`;
}

export function readOnlyRole(role: string): string {
  return `The ${role} role only reads. Change no file, in any way: say in your report what should change.`;
}
