import { type Command, InvalidArgumentError } from 'commander';

const above0 =
  (form: RegExp, what: string) =>
  (text: string): number => {
    if (form.test(text) && Number(text) > 0 && Number(text) <= Number.MAX_SAFE_INTEGER) return Number(text);
    throw new InvalidArgumentError(`Give ${what} above 0, in digits.`);
  };

export function addUnattendedCommands(program: Command): void {
  program
    .command('run')
    .description('drive your harness through a workflow, with nobody at the keyboard')
    .usage('<prompt> --harness <id> [options] [-- args...]')
    .argument(
      '<prompt>',
      'a skill and its task, or your answer to a run, in single quotes (- reads standard input)',
    )
    .argument('[args...]', 'after --, more arguments for the harness')
    .requiredOption('--harness <id>', 'the harness to drive, with your own login and model')
    .option('--fallback <ids>', 'harnesses that go on, in this order, while one has hit its limit or is down')
    .option('--reviewer <id[:model]>', 'have this harness give the verdicts, read-only; it is sent your code')
    .option('--commit', "commit each finished task's own files")
    .option('--max-minutes <n>', 'pause the run after this long', above0(/^\d*\.?\d+$/, 'a number'))
    .option('--max-tokens <n>', 'pause the run after this many tokens', above0(/^\d+$/, 'a whole number'))
    .option('--worktree', 'work on a new branch, in a worktree of its own')
    .option('--notify <command>', 'run this when the run ends or needs you, with the report as its input')
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      "\nExit codes: 0 complete, 1 unfinished or failed, 2 wrong usage, 3 the run waits for your answer.\n\nExample:\n  omk-skills run '$ralph fix the flaky tests' --harness codex --max-minutes 90",
    )
    .action(async (prompt, args, options) => (await import('../commands/run.ts')).run(prompt, args, options));
  program
    .command('tell')
    .description("add to a run's task from another terminal")
    .argument('<text>', 'what to add, in single quotes (- reads standard input)')
    .option('--run <run>', 'its id, from `status` (default: the run that is at work)')
    .addHelpText('after', "\nExample:\n  omk-skills tell 'keep the old flag working too'")
    .action(async (text, options) => (await import('../commands/run.ts')).tellRun(text, options));
}
