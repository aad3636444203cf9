import { type Folder, mentions } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, testCheck } from '../../discovery/found.ts';
import { byPlatform } from '../../discovery/shell.ts';

const GRADLE_SETTINGS = ['settings.gradle', 'settings.gradle.kts'];

function mavenChecks(folder: Folder): Found[] {
  if (!folder.exists('pom.xml')) return [];
  return [testCheck('mvn test', `${wrapper(folder, 'mvnw', 'cmd') ?? 'mvn'} test`)];
}

function gradleChecks(folder: Folder): Found[] {
  if (!['build.gradle', 'build.gradle.kts', ...GRADLE_SETTINGS].some(folder.exists)) return [];
  return [testCheck('gradle test', `${wrapper(folder, 'gradlew', 'bat') ?? 'gradle'} test`)];
}

function wrapper(folder: Folder, name: string, windowsExtension: string): string | undefined {
  const file = byPlatform(name, `${name}.${windowsExtension}`);
  return folder.exists(file) ? byPlatform('./', '.\\') + file : undefined;
}

export const discovery: Finder[] = [
  { find: mavenChecks, covers: (root) => mentions(root, ['pom.xml'], /<module>|<subproject>/) },
  { find: gradleChecks, covers: (root) => GRADLE_SETTINGS.some(root.exists) },
];
