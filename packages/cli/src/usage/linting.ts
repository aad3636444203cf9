import type { Command } from 'commander';

export function addLintCommand(program: Command): void {
  program
    .command('lint')
    .description('check packs')
    .argument('[path...]', 'folders that hold packs (default: skills)')
    .addHelpText('after', '\nExample:\n  omk-skills lint my-skills')
    .action(async (paths) => (await import('../commands/lint.ts')).lint(paths));
}
