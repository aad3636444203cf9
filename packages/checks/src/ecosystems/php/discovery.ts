import { type Folder, mentions } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, testCheck } from '../../discovery/found.ts';
import { composerScripts } from '../../discovery/scripts.ts';

const PHPUNIT_SETTINGS = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];

function phpChecks(folder: Folder): Found[] {
  if (!folder.exists('composer.json')) return [];
  const requires = (pattern: RegExp): boolean => mentions(folder, ['composer.json'], pattern);
  if (composerScripts(folder).has('test')) return [testCheck('composer test')];
  if (folder.exists('artisan')) return [testCheck('artisan test', 'php artisan test')];
  // Through `php`, these also start on Windows.
  if (requires(/"pestphp\\?\/pest"/)) return [testCheck('pest', 'php vendor/bin/pest')];
  const phpunit =
    requires(/"symfony\\?\/phpunit-bridge"/) && folder.exists('bin/phpunit') ? 'bin' : 'vendor/bin';
  if (PHPUNIT_SETTINGS.some(folder.exists)) return [testCheck('phpunit', `php ${phpunit}/phpunit`)];
  return requires(/"phpunit\\?\/phpunit"/) ? [testCheck('phpunit', `php ${phpunit}/phpunit tests`)] : [];
}

export const discovery: Finder[] = [{ find: phpChecks }];
