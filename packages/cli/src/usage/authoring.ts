import { type Command, Option } from 'commander';

const ONLY_HARNESSES = ['--harness <ids>', 'only these harnesses, separated by commas'] as const;
const PACKS_TO_SHOW = [
  '[dir...]',
  'folders that hold packs (default: skills, or else the built-in packs)',
] as const;

export function addAuthoringCommands(program: Command): void {
  program
    .command('build')
    .description('compile packs into one bundle for each harness')
    .argument('[dir...]', 'folders that hold packs (default: skills, or this folder if it is a plugin)')
    .option('--out <dir>', 'where the bundles go', 'dist')
    .option('--name <plugin>', 'your name for the plugin and its marketplace (default: omk)')
    .option('--harness <ids>', 'only these harnesses, or agent-plugins, separated by commas')
    .addOption(
      new Option('--check', 'write nothing, and fail if the bundles are out of date').conflicts('watch'),
    )
    .option('--watch', 'build again whenever a source changes')
    .addHelpText('after', '\nExample:\n  omk-skills build my-skills --harness codex,kimi')
    .action(async (dirs, options) => (await import('../commands/build.ts')).build(dirs, options));

  program
    .command('import')
    .description('turn a folder of skills, roles and commands into a pack')
    .argument('<path>', 'a folder, a plugin or one markdown file; it is never changed')
    .requiredOption('--out <dir>', 'a new or empty folder for the pack')
    .addHelpText('after', '\nExample:\n  omk-skills import ../my-plugin --out skills/my-plugin')
    .action(async (path, options) => (await import('../commands/import.ts')).importPack(path, options));

  program
    .command('list')
    .description('show skills, what starts them, and their context cost in each harness')
    .argument(...PACKS_TO_SHOW)
    .option(...ONLY_HARNESSES)
    .option('--installed', 'show the installed packs instead, with their sources, scopes and harnesses')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  omk-skills list my-skills --harness kimi')
    .action(async (dirs, options, command: Command) => {
      if (!options.installed) return (await import('../commands/list.ts')).list(dirs, options);
      if (dirs.length > 0) command.error('error: --installed takes no folder');
      return (await import('../list/installed.ts')).showInstalled(options);
    });

  program
    .command('graph')
    .description('draw pipelines and phases')
    .argument(...PACKS_TO_SHOW)
    .addOption(new Option('--format <format>', 'how to draw').choices(['text', 'mermaid']).default('text'))
    .option('--skill <name>', 'only this skill, and the skills that it leads to')
    .option('--no-phases', 'only the pipelines')
    .addHelpText('after', '\nExample:\n  omk-skills graph --skill ship --format mermaid')
    .action(async (dirs, options) => (await import('../commands/graph.ts')).graph(dirs, options));
}
