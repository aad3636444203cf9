import { type Folder, listFiles, mentions } from '../../discovery/files.ts';
import {
  createCheck,
  createTestCheck,
  type Finder,
  type FoundCheck,
  requireProgram,
} from '../../discovery/finder.ts';
import { findScriptChecks } from '../../discovery/script-checks.ts';
import { composer } from './tools.ts';

const PHPUNIT_SETTINGS = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];
const ANALYZERS = [
  { program: 'phpstan', command: 'phpstan analyse', package: 'stan', config: /^phpstan(?:\.dist)?\.neon/ },
  { program: 'psalm', command: 'psalm', package: 'psalm', config: /^psalm\.xml/ },
  { program: 'phpcs', command: 'phpcs', package: 'codesniffer', config: /^\.?phpcs\.xml/ },
];

export const discovery: Finder[] = [{ manifests: ['composer.json'], find: findChecks }];

function findChecks(folder: Folder): FoundCheck[] {
  if (!folder.exists('composer.json')) return [];
  const scripts = findScriptChecks(folder, {
    runner: composer,
    prefix: 'composer',
    testNames: ['test', 'tests'],
  })
    .filter(({ name }) => name !== 'build')
    .map((check) => ({ ...check, name: check.run }));
  const tests = scripts.filter(({ isTest }) => isTest);
  return [
    ...scripts.filter(({ isTest }) => !isTest),
    ...findAnalyzers(folder, scripts),
    ...(tests.length > 0 ? tests : findTestRunner(folder)),
  ];
}

/** Those that no script runs. Through `php`, they also start on Windows. */
function findAnalyzers(folder: Folder, scripts: FoundCheck[]): FoundCheck[] {
  const steps = scripts.flatMap(({ run }) => folder.listSteps({ run, cwd: folder.path }, folder.root));
  return ANALYZERS.filter(
    ({ program, config }) =>
      listFiles(folder, '.', config).length > 0 && !steps.some((step) => step.program === program),
  ).map((analyzer) => {
    const { program, command } = analyzer;
    const isRequired = mentions(folder, ['composer.json'], new RegExp(`/[\\w-]*${analyzer.package}"`));
    if (isRequired || folder.exists(`vendor/bin/${program}`))
      return createCheck(program, `php vendor/bin/${command}`);
    return requireProgram(folder, program, createCheck(program, command));
  });
}

function findTestRunner(folder: Folder): FoundCheck[] {
  const requires = (pattern: RegExp): boolean => mentions(folder, ['composer.json'], pattern);
  if (folder.exists('artisan')) return [createTestCheck('artisan test', 'php artisan test')];
  if (requires(/"pestphp\\?\/pest"/)) return [createTestCheck('pest', 'php vendor/bin/pest')];
  const isBridged = requires(/"symfony\\?\/phpunit-bridge"/) && folder.exists('bin/phpunit');
  const phpunit = isBridged ? 'php bin/phpunit' : 'php vendor/bin/phpunit';
  if (PHPUNIT_SETTINGS.some(folder.exists)) return [createTestCheck('phpunit', phpunit)];
  return requires(/"phpunit\\?\/phpunit"/) ? [createTestCheck('phpunit', `${phpunit} tests`)] : [];
}
