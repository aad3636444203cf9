import { type Command, Option } from 'commander';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description("run this project's checks, and find what weakens them in the diff from a base")
    .option(
      '--base <ref>',
      "what to compare with (default: the pull request's base in CI, else the default branch)",
    )
    .option(
      '--replay',
      'also run the checks on the base, to tell old failures from new ones and find lost tests',
    )
    .option(
      '--waive <paths>',
      'accept the doubts and old failures of these files, folders or checks, separated by commas',
      addPaths,
    )
    .addOption(
      new Option('--format <format>', 'how to print the evidence')
        .choices(['text', 'markdown', 'json', 'github', 'sarif'])
        .default('text'),
    )
    .addHelpText('after', '\nExample:\n  omk-skills check --base HEAD --replay')
    .action(async (options) => (await import('../commands/check.ts')).checkCommand(options));
}

function addPaths(text: string, earlier: string[] = []): string[] {
  const paths = text.split(',').map((path) => path.trim());
  return [...earlier, ...paths.filter(Boolean)];
}
