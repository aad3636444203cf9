import type { Command } from 'commander';
import { addHistoryCommands } from './history.ts';
import { addUnattendedCommands } from './unattended.ts';

export function addRunningCommands(program: Command): void {
  addUnattendedCommands(program);
  program
    .command('status')
    .description("show this project's runs, with their phases and unmet gates")
    .argument('[run]', 'show only the run of this id')
    .option('--json', 'print JSON')
    .option('--line', 'print one line for a status bar, or nothing when no run is open')
    .addHelpText('after', '\nExample:\n  omk-skills status --line')
    .action(async (run, options) => (await import('../commands/status.ts')).status(run, options));
  program
    .command('cancel')
    .description('stop a run, whichever conversation owns it')
    .argument('[run]', "its id, from `status` (default: the project's latest open run)")
    .addHelpText('after', '\nExample:\n  omk-skills cancel ralph-1a2b3c4d')
    .action(async (run) => (await import('../commands/cancel.ts')).cancel(run));
  addHistoryCommands(program);
  program
    .command('detect')
    .description('print the skill that a prompt would start, or nothing')
    .argument('<prompt...>', 'the prompt, in single quotes (- reads standard input)')
    .option('--json', 'also say what matched, and what was ruled out and why')
    .option('--skills <dir>', 'a folder of your own skills, to add to the built-in ones')
    .addHelpText('after', "\nExample:\n  omk-skills detect --json 'Do not use $ralph for this'")
    .action(async (words, options) => (await import('../commands/detect.ts')).detectCommand(words, options));
}
