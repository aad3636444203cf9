import { type Command, Option } from 'commander';

const scopeOption = (meaning: string): Option =>
  new Option('--scope <scope>', meaning).choices(['user', 'project']);

const allowCodeOption = (): Option =>
  new Option('--allow-code', "also take a pack's MCP servers and hooks, which run by themselves");

function withInstallOptions(
  command: Command,
  harnessDefault: string,
  scope = scopeOption('for you, or for everyone in this project').default('user'),
): Command {
  return command
    .option('--harness <ids>', `only these harnesses, separated by commas (default: ${harnessDefault})`)
    .addOption(scope)
    .option('--dry-run', 'show the changes, and make none')
    .option('-y, --yes', 'do not ask first')
    .option('--force', 'also overwrite or remove files that you edited');
}

function withChoices(command: Command): Command {
  const listed = (text: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...text.split(',').flatMap((item) => item.trim() || []),
  ];
  return command
    .option('--rename <from=to>', 'give a skill, an alias or a role another name; may be repeated', listed)
    .option('--skip <names>', 'leave these parts of the pack out, separated by commas', listed)
    .option('--only <names>', 'take only these parts, and what they need, separated by commas', listed)
    .option('--override', "where a name is taken, use this pack's until it is uninstalled");
}

export function addInstallingCommands(program: Command): void {
  withChoices(withInstallOptions(program.command('install'), 'those found'))
    .description('add a pack to your harnesses, or upgrade it')
    .argument(
      '[pack]',
      'a built-in pack, a source or build folder, a tarball, an npm name[@range], git+URL[#ref] or github:owner/repo[#ref] (default: the built-in packs)',
    )
    .option('--list', 'show what the source holds, and install nothing')
    .addOption(allowCodeOption())
    .addOption(
      new Option('--locked', "install exactly what the project's omk.lock.json has").conflicts([
        'rename',
        'skip',
        'only',
        'list',
        'override',
      ]),
    )
    .addHelpText('after', '\nExample:\n  omk-skills install github:acme/skills#v1 --scope project')
    .action(async (pack, options, command: Command) => {
      const { install, installLocked, listSource } = await import('../commands/install.ts');
      if (options.list) return listSource(pack);
      if (!options.locked) return install(pack, options);
      if (pack !== undefined || (options.scope === 'user' && command.getOptionValueSource('scope') === 'cli'))
        command.error(
          "error: --locked installs the project's own packs, so it takes no pack and no --scope user",
        );
      return installLocked(options);
    });

  withChoices(withInstallOptions(program.command('setup'), 'those found'))
    .description('install the built-in packs in every harness found')
    .addHelpText('after', '\nExample:\n  omk-skills setup --dry-run')
    .action(async (options) => (await import('../commands/install.ts')).install(undefined, options));

  withInstallOptions(
    program.command('update'),
    'all',
    scopeOption("only yours, or only this project's (default: both)"),
  )
    .description('show what is new at the source of each installed pack, and install that')
    .argument('[pack]', "the pack's name (default: all)")
    .addOption(allowCodeOption())
    .addHelpText('after', '\nExample:\n  omk-skills update acme-skills --dry-run')
    .action(async (pack, options) => (await import('../commands/update.ts')).update(pack, options));

  program
    .command('outdated')
    .description('list the packs whose source has something newer, and change nothing')
    .option('--harness <ids>', 'only these harnesses, separated by commas')
    .addOption(scopeOption("only yours, or only this project's (default: both)"))
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  omk-skills outdated --scope project')
    .action(async (options) => (await import('../commands/outdated.ts')).outdated(options));

  withInstallOptions(program.command('uninstall'), 'all')
    .description('remove a pack, or everything that omk-skills installed')
    .argument('[pack]', "the pack's name, or where it came from (default: all)")
    .addHelpText('after', '\nExample:\n  omk-skills uninstall deep-dive --harness kimi')
    .action(async (pack, options) => (await import('../commands/uninstall.ts')).uninstall(pack, options));

  program
    .command('doctor')
    .description('check each harness and its install, and run the hooks')
    .option('--harness <ids>', 'only these harnesses, separated by commas')
    .addHelpText('after', '\nExample:\n  omk-skills doctor --harness codex')
    .action(async (options) => (await import('../commands/doctor.ts')).doctor(options));

  program
    .command('fetch')
    .description('put the packs that yours depend on into node_modules, for lint, build and test')
    .argument('[dir...]', 'folders that hold packs (default: skills)')
    .addHelpText('after', '\nExample:\n  omk-skills fetch my-skills')
    .action(async (dirs) => (await import('../commands/fetch.ts')).fetchPacks(dirs));

  program
    .command('pack')
    .description('make an npm tarball of each pack, with its source and its compiled forms')
    .argument('[dir...]', 'folders that hold packs (default: this folder)')
    .option('--out <dir>', 'where the tarballs go', '.')
    .addHelpText('after', '\nExample:\n  npm publish "$(omk-skills pack my-skills)"')
    .action(async (dirs, options) => (await import('../commands/pack.ts')).pack(dirs, options));
}
