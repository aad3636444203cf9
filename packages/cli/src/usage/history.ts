import { type Command, InvalidArgumentError } from 'commander';

const RUN = "its id, from `status` (default: the project's latest run)";

function days(text: string): number {
  if (!/^\d+(?:\.\d+)?$/.test(text)) throw new InvalidArgumentError('Give a number of days, such as 7 or 0.');
  return Number(text);
}

export function addHistoryCommands(program: Command): void {
  program
    .command('report')
    .description('print what a run did and what proves it, as Markdown for a pull request')
    .argument('[run]', RUN)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      '\nExample:\n  omk-skills report | gh pr create --title "Fix the totals" --body-file -',
    )
    .action(async (run, options) => (await import('../commands/report.ts')).report(run, options));
  program
    .command('diff')
    .description('show what a run changed, without what was already uncommitted')
    .argument('[run]', RUN)
    .option('--binary', 'include binary files, so that `git apply` can take the patch')
    .addHelpText('after', '\nExample:\n  omk-skills diff --binary > run.patch')
    .action(async (run, options) => (await import('../commands/diff.ts')).diff(run, options));
  program
    .command('undo')
    .description('put back the files that a run changed')
    .argument('[run]', "its id, or the id of an undo to take back (default: the project's latest run)")
    .option(
      '--to <snapshot>',
      'go back to a snapshot that `report` lists, or with task-N to the end of that task',
    )
    .option('--all', 'also put back the files of which it cannot be told who changed them')
    .option('-y, --yes', 'do not ask first')
    .addHelpText('after', '\nExample:\n  omk-skills undo ralph-1a2b3c4d --to 5e6f7a8b9c0d')
    .action(async (run, options) => (await import('../commands/undo.ts')).undo(run, options));
  program
    .command('clean')
    .description('remove old finished runs with their logs and snapshots; specs, plans and notes stay')
    .option('--days <n>', 'keep the runs that changed in this many days', days, 30)
    .option('--dry-run', 'show what would be removed')
    .addHelpText('after', '\nExample:\n  omk-skills clean --days 7 --dry-run')
    .action(async (options) => (await import('../commands/clean.ts')).cleanCommand(options));
}
