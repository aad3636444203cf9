import { type Command, Option } from 'commander';

export function addTestingCommands(program: Command): void {
  program
    .command('init')
    .description('start a pack, with a first skill unless the folder has some')
    .argument('[dir]', "the pack's folder (default: skills)")
    .option('--skill <name>', 'the name of the first skill (default: example)')
    .option(
      '--ci',
      'also add a GitHub workflow that lints, tests and publishes the pack, or each pack in the folder',
    )
    .addHelpText('after', '\nExample:\n  omk-skills init team-skills --skill triage')
    .action(async (dir, options) => (await import('../commands/scaffold.ts')).init(dir, options));
  program
    .command('new')
    .description('add a skill with a workflow and a scenario')
    .argument('<name>', "the skill's name")
    .argument('[dir]', "the pack's folder (default: skills)")
    .addHelpText('after', '\nExample:\n  omk-skills new triage my-skills')
    .action(async (name, dir) => (await import('../commands/scaffold.ts')).newSkill(name, dir));
  program
    .command('test')
    .description('play the *.scenario.yaml files, in-process or in real harnesses')
    .argument('[path...]', 'folders of skills, or single scenarios (default: skills)')
    .option('--harness <ids>', 'in these real harnesses, separated by commas (default: in-process)')
    .option('--verbose', 'print all that the model is told, step by step')
    .option(
      '--coverage',
      'list the gates that no scenario saw both refuse and pass, and the phases never entered',
    )
    .option('--watch', 'play again whenever a scenario or a skill changes')
    .addOption(
      new Option('--format <format>', 'how to print the results')
        .choices(['text', 'github', 'junit'])
        .default('text'),
    )
    .option('--keep', "keep each scenario's throwaway project and HOME, and say where")
    .addHelpText(
      'after',
      '\nA scenario runs shell commands, so play only those that you trust.\n\nExample:\n  omk-skills test skills/ship --harness codex',
    )
    .action(async (paths, options) => (await import('../commands/test.ts')).test(paths, options));
  program
    .command('play-scenario', { hidden: true })
    .action(async () => (await import('../test/isolated.ts')).playFromParent());
}
