import { choosePerPlatform } from '../../commands/shell.ts';
import { findCalls, isMentionedInCi } from '../../discovery/automation.ts';
import { type Folder, mentions } from '../../discovery/files.ts';
import { createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';

const GRADLE_SETTINGS = ['settings.gradle', 'settings.gradle.kts'];
const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', ...GRADLE_SETTINGS];
/** These run after the `test` phase. */
const LATE_PLUGINS = /failsafe|checkstyle|spotbugs|pmd-plugin/;

export const discovery: Finder[] = [
  {
    manifests: ['pom.xml'],
    find: findMavenChecks,
    covers: (root) => mentions(root, ['pom.xml'], /<module>|<subproject>/),
  },
  { manifests: GRADLE_FILES, find: findGradleChecks, covers: (root) => GRADLE_SETTINGS.some(root.exists) },
];

function findMavenChecks(folder: Folder): FoundCheck[] {
  if (!folder.exists('pom.xml')) return [];
  const verifies =
    mentions(folder, ['pom.xml'], LATE_PLUGINS) && findCalls(folder, 'mvn').flat().includes('verify');
  const phase = verifies ? 'verify' : 'test';
  return [createTestCheck(`mvn ${phase}`, `${findWrapper(folder, 'mvnw', 'cmd') ?? 'mvn'} ${phase}`)];
}

function findGradleChecks(folder: Folder): FoundCheck[] {
  if (!GRADLE_FILES.some(folder.exists)) return [];
  if (folder.exists('pom.xml') && isMentionedInCi(folder, 'mvn') && !isMentionedInCi(folder, 'gradle'))
    return [];
  // `check` adds the linters to the tests, and `build` includes it.
  const tasks = findCalls(folder, 'gradle').flat();
  const task = tasks.includes('check') || tasks.includes('build') ? 'check' : 'test';
  return [createTestCheck(`gradle ${task}`, `${findWrapper(folder, 'gradlew', 'bat') ?? 'gradle'} ${task}`)];
}

function findWrapper(folder: Folder, name: string, windowsExtension: string): string | undefined {
  const file = choosePerPlatform(name, `${name}.${windowsExtension}`);
  return folder.exists(file) ? choosePerPlatform('./', '.\\') + file : undefined;
}
