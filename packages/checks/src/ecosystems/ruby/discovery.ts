import { type Folder, mentions } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, testCheck } from '../../discovery/found.ts';
import { byPlatform } from '../../discovery/shell.ts';

const LOAD_TESTS = `ruby -Ilib -Itest -e "Dir.glob('./test/**/{*_test,test_*}.rb').each { |file| require file }"`;

function rubyChecks(folder: Folder): Found[] {
  if (!['Gemfile', 'gems.rb'].some(folder.exists)) return [];
  const hasRuby = (dir: string): boolean => folder.list(dir).some((name) => name.endsWith('.rb'));
  const hasSpecs =
    folder.exists('.rspec') || hasRuby('spec') || mentions(folder, ['Gemfile'], /^[ \t]*gem ['"]rspec/m);
  const rspec = hasSpecs ? [testCheck('rspec', 'bundle exec rspec')] : [];
  if (['bin/rails', 'config/application.rb'].some(folder.exists)) {
    if (hasSpecs && !hasRuby('test')) return rspec;
    const rails = folder.exists('bin/rails')
      ? byPlatform('bin/rails', 'ruby bin/rails')
      : 'bundle exec rails';
    return [...rspec, testCheck('rails test', `${rails} test`)];
  }
  if (mentions(folder, ['Rakefile'], /TestTask|task\W+test\b/))
    return [...rspec, testCheck('rake test', 'bundle exec rake test')];
  return hasRuby('test') ? [...rspec, testCheck('minitest', `bundle exec ${LOAD_TESTS}`)] : rspec;
}

export const discovery: Finder[] = [{ find: rubyChecks }];
