import { orDefault } from '../sources.ts';
import { FORMATS } from '../test/formats.ts';
import { playAll, readScenarios, type ScenarioResult } from '../test/play.ts';
import { selectVenues, type Venue } from '../test/venues.ts';
import { watchScenarios } from '../test/watch.ts';

interface TestOptions {
  harness?: string;
  keep?: boolean;
  verbose?: boolean;
  watch?: boolean;
  format: keyof typeof FORMATS;
}

export async function test(given: string[], options: TestOptions): Promise<void> {
  const paths = orDefault(given);
  const venues = await selectVenues(options.harness);
  if (options.watch) await watchScenarios(paths, () => testOnce(paths, venues, options));
  else if (!(await testOnce(paths, venues, options))) process.exitCode = 1;
}

/** Returns whether every scenario passed. */
async function testOnce(paths: string[], venues: Venue[], options: TestOptions): Promise<boolean> {
  const format = FORMATS[options.format];
  const results: ScenarioResult[] = [];
  for await (const played of playAll(readScenarios(paths), venues, options.keep === true)) {
    const result = options.verbose ? played : { ...played, told: [] };
    results.push(result);
    process.stdout.write(format.formatResult(result));
  }
  process.stdout.write(format.formatEnd(results));
  return results.every(({ failure }) => !failure);
}
