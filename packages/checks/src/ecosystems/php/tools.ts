import { readJsonScripts } from '../../commands/script-files.ts';
import type { ScriptRunner, Scripts, Toolset } from '../../commands/toolset.ts';

export const composer: ScriptRunner = {
  files: ['composer.json'],
  commands: ['composer'],
  readScripts: readComposerScripts,
  folderOptions: ['-d *', '--working-dir *'],
};

/** `@types` runs the script of that name, and `@php` the interpreter. */
function readComposerScripts(text: string): Scripts {
  const scripts = readJsonScripts(text, 'scripts');
  for (const script of scripts.values())
    script.lines = script.lines.map((line) => line.replace(/^@(?!php |composer )/, 'composer '));
  return scripts;
}

export const tools: Toolset = {
  tools: [
    {
      commands: ['phpunit', 'simple-phpunit', 'paratest', 'pest', 'artisan test'],
      purpose: 'test',
      lax: ['--exclude-group *', '--exclude-filter *', '--group *', '--testsuite *'],
      strict: ['--fail-on-*'],
    },
    { commands: ['behat'], purpose: 'test' },
    { commands: ['codecept'], purpose: 'test' },
    { commands: ['phpstan', 'phpstan analyse', 'phpstan analyze'], purpose: 'types' },
    { commands: ['psalm'], purpose: 'types' },
    { commands: ['phpcs'], purpose: 'lint' },
    { commands: ['php-cs-fixer', 'pint'], purpose: 'format' },
  ],
  launchers: ['composer exec'],
  interpreters: ['php'],
  scriptRunners: [composer],
};
