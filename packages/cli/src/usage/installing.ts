import { type Command, Option } from 'commander';

function withInstallOptions(command: Command, harnessDefault: string): Command {
  return command
    .option('--harness <ids>', `only these harnesses, separated by commas (default: ${harnessDefault})`)
    .addOption(
      new Option('--scope <scope>', 'for you, or for everyone in this project')
        .choices(['user', 'project'])
        .default('user'),
    )
    .option('--dry-run', 'show the changes, and make none')
    .option('-y, --yes', 'do not ask first')
    .option('--force', 'also overwrite or remove files that you edited');
}

export function addInstallingCommands(program: Command): void {
  withInstallOptions(program.command('install'), 'those found')
    .description('add a pack to your harnesses, or upgrade it')
    .argument(
      '[pack]',
      'a built-in pack, a source or build folder, a tarball, or an npm name[@range] (default: the built-in packs)',
    )
    .addHelpText('after', '\nExample:\n  omk-skills install ./my-skills --harness claude-code,codex')
    .action(async (pack, options) => (await import('../commands/install.ts')).install(pack, options));

  withInstallOptions(program.command('setup'), 'those found')
    .description('install the built-in packs in every harness found')
    .addHelpText('after', '\nExample:\n  omk-skills setup --dry-run')
    .action(async (options) => (await import('../commands/install.ts')).install(undefined, options));

  withInstallOptions(program.command('uninstall'), 'all')
    .description('remove a pack, or everything that omk-skills installed')
    .argument('[pack]', "the pack's name, or the folder or tarball that it came from (default: all)")
    .addHelpText('after', '\nExample:\n  omk-skills uninstall deep-dive --harness kimi')
    .action(async (pack, options) => (await import('../commands/uninstall.ts')).uninstall(pack, options));

  program
    .command('doctor')
    .description('check each harness and its install, and run the hooks')
    .option('--harness <ids>', 'only these harnesses, separated by commas')
    .addHelpText('after', '\nExample:\n  omk-skills doctor --harness codex')
    .action(async (options) => (await import('../commands/doctor.ts')).doctor(options));

  program
    .command('pack')
    .description('make an npm tarball of each pack, with its source and its compiled forms')
    .argument('[dir...]', 'folders that hold packs (default: this folder)')
    .option('--out <dir>', 'where the tarballs go', '.')
    .addHelpText('after', '\nExample:\n  npm publish "$(omk-skills pack my-skills)"')
    .action(async (dirs, options) => (await import('../commands/pack.ts')).pack(dirs, options));
}
