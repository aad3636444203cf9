import { posix } from 'node:path';
import { watchJUnitReports } from '../../results/junit.ts';
import type { Reader, ReaderContext, StartReader } from '../../results/reader.ts';

export const results: StartReader[] = [readMaven];

function readMaven(context: ReaderContext): Reader {
  const { command, files, only, results } = context;
  if (!files.hasNearby('pom.xml') && !/\bmvn/.test(command)) return {};
  const readReports = watchJUnitReports(context, '**/target/{surefire,failsafe}-reports/TEST-*.xml');
  const tests = only.map(({ file, name }) => {
    const className = file ? posix.parse(file).name : '*';
    return name ? `${className}#${name.replace(/[([].*/, '')}` : className;
  });
  const narrows = tests.length > 0 && /\bmvnw?\b[^;&|]*$/.test(command);
  return {
    args: narrows ? [`-Dtest=${tests.join(',')}`, '-Dsurefire.failIfNoSpecifiedTests=false'] : [],
    readLine(line) {
      // The modules after one that failed.
      if (/^\[INFO\] .* SKIPPED$/.test(line)) results.stoppedEarly = true;
    },
    finish: () => readReports(),
  };
}
