import { choosePerPlatform } from '../../commands/shell.ts';
import { type Folder, listFiles, mentions } from '../../discovery/files.ts';
import { createCheck, createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';

const GEMFILES = ['Gemfile', 'gems.rb'];
const LOAD_TESTS = `ruby -Ilib -Itest -e "Dir.glob('./test/**/{*_test,test_*}.rb').each { |file| require file }"`;
const LINTERS = [
  { program: 'rubocop', config: '.rubocop.yml', gem: /['"]rubocop/ },
  { program: 'standardrb', config: '.standard.yml', gem: /['"]standard['"]/ },
];

export const discovery: Finder[] = [{ manifests: GEMFILES, find: findChecks }];

function findChecks(folder: Folder): FoundCheck[] {
  return GEMFILES.some(folder.exists) ? [...findLinters(folder), ...findTests(folder)] : [];
}

/** `bundle exec` starts only what the bundle holds. */
function findLinters(folder: Folder): FoundCheck[] {
  const gemLists = [...GEMFILES, ...listFiles(folder, '.', /\.gemspec$/)];
  return LINTERS.filter(({ config, gem }) => folder.exists(config) && mentions(folder, gemLists, gem)).map(
    ({ program }) => createCheck(program, `bundle exec ${program}`),
  );
}

function findTests(folder: Folder): FoundCheck[] {
  const hasRuby = (dir: string): boolean => listFiles(folder, dir, /\.rb$/).length > 0;
  const hasSpecs =
    folder.exists('.rspec') || hasRuby('spec') || mentions(folder, GEMFILES, /^[ \t]*gem ['"]rspec/m);
  const rspec = hasSpecs ? [createTestCheck('rspec', 'bundle exec rspec')] : [];
  if (['bin/rails', 'config/application.rb'].some(folder.exists)) {
    if (hasSpecs && !hasRuby('test')) return rspec;
    const rails = folder.exists('bin/rails')
      ? choosePerPlatform('bin/rails', 'ruby bin/rails')
      : 'bundle exec rails';
    return [...rspec, createTestCheck('rails test', `${rails} test`)];
  }
  if (mentions(folder, ['Rakefile'], /TestTask|task\W+test\b/))
    return [...rspec, createTestCheck('rake test', 'bundle exec rake test')];
  return hasRuby('test') ? [...rspec, createTestCheck('minitest', `bundle exec ${LOAD_TESTS}`)] : rspec;
}
