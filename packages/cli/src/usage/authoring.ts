import type { Command } from 'commander';

export function addAuthoringCommands(program: Command): void {
  program
    .command('build')
    .description('compile packs into one bundle for each harness')
    .argument('[dir...]', 'folders that hold packs (default: skills)')
    .option('--out <dir>', 'where the bundles go', 'dist')
    .option('--harness <ids>', 'only these harnesses, separated by commas')
    .addHelpText('after', '\nExample:\n  omk-skills build my-skills --harness codex,kimi')
    .action(async (dirs, options) => (await import('../commands/build.ts')).build(dirs, options));
}
