import { orDefault } from '../sources.ts';
import { Coverage } from '../test/coverage.ts';
import { FORMATS } from '../test/formats.ts';
import { playAll, readScenarios, type ScenarioResult } from '../test/play.ts';
import { selectVenues, type Venue } from '../test/venues.ts';
import { watchScenarios } from '../test/watch.ts';
import { UserError } from '../user-error.ts';

interface TestOptions {
  harness?: string;
  keep?: boolean;
  coverage?: boolean;
  verbose?: boolean;
  watch?: boolean;
  format: keyof typeof FORMATS;
}

export async function test(given: string[], options: TestOptions): Promise<void> {
  const paths = orDefault(given);
  if (options.coverage && options.harness !== undefined)
    throw new UserError('Coverage is measured in-process. Leave out --harness.', 2);
  const venues = await selectVenues(options.harness);
  if (options.watch) await watchScenarios(paths, () => testOnce(paths, venues, options));
  else if (!(await testOnce(paths, venues, options))) process.exitCode = 1;
}

/** Returns whether every scenario passed. */
async function testOnce(paths: string[], venues: Venue[], options: TestOptions): Promise<boolean> {
  const format = FORMATS[options.format];
  const results: ScenarioResult[] = [];
  const scenarios = readScenarios(paths);
  const coverage = options.coverage ? new Coverage(paths) : undefined;
  for await (const played of playAll(scenarios, venues, options.keep === true)) {
    const result = options.verbose ? played : { ...played, told: [] };
    results.push(result);
    coverage?.endScenario(result.root);
    process.stdout.write(format.formatResult(result));
  }
  process.stdout.write(format.formatEnd(results));
  if (coverage) format.printCoverage(coverage.report());
  return results.every(({ failure }) => !failure);
}
