import { choosePerPlatform } from '../../commands/shell.ts';
import { type Folder, mentions } from '../../discovery/files.ts';
import { createTestCheck, type Finder, type FoundCheck } from '../../discovery/finder.ts';

const GRADLE_SETTINGS = ['settings.gradle', 'settings.gradle.kts'];
const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', ...GRADLE_SETTINGS];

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
  return [createTestCheck('mvn test', `${findWrapper(folder, 'mvnw', 'cmd') ?? 'mvn'} test`)];
}

function findGradleChecks(folder: Folder): FoundCheck[] {
  if (!GRADLE_FILES.some(folder.exists)) return [];
  return [createTestCheck('gradle test', `${findWrapper(folder, 'gradlew', 'bat') ?? 'gradle'} test`)];
}

function findWrapper(folder: Folder, name: string, windowsExtension: string): string | undefined {
  const file = choosePerPlatform(name, `${name}.${windowsExtension}`);
  return folder.exists(file) ? choosePerPlatform('./', '.\\') + file : undefined;
}
