import { type Command, InvalidArgumentError, Option } from 'commander';

export function addLintCommand(program: Command): void {
  program
    .command('lint')
    .description('find what would break, and in which harness')
    .argument(
      '[path...]',
      'folders of skills, plugins, or single files (default: the plugin here, or else skills)',
    )
    .option('--harness <ids>', 'the harnesses that the skills are for, separated by commas (default: all)')
    .addOption(
      new Option('--format <format>', 'how to print the findings')
        .choices(['text', 'json', 'github', 'sarif'])
        .default('text'),
    )
    .option('--fix', 'fix what is beyond doubt, changing no other byte')
    .option('--max-warnings <count>', 'fail if there are more warnings than this', wholeNumber)
    .option('--explain <rule>', 'describe a rule, with a failing and a passing example')
    .addHelpText('after', '\nExample:\n  omk-skills lint my-skills --max-warnings 0')
    .action(async (paths, options) => (await import('../commands/lint.ts')).lintCommand(paths, options));
}

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  return Number(value);
}
