// Some runners load a few lines of ours, which record each test in one format: a JSON object on each line.
import { join } from 'node:path';
import { asText, parseObject } from '@omk-skills/text';
import type { ReaderContext } from './reader.ts';

/** In the reader's scratch folder. Each line has `file`, `name` and `outcome`; one without a name failed to load. */
export const RECORD_FILE = 'tests.jsonl';

/** Gives how many tests it added. */
export function addRecordedTests({ files, scratch, results }: ReaderContext): number {
  const lines = files.read(join(scratch, RECORD_FILE)).split('\n');
  const records = lines.map(parseObject).filter((record) => record !== undefined);
  for (const { file: path, name, outcome } of records) {
    const file = files.find(asText(path));
    if (!name) results.addLoadFailure(file ?? asText(path), file);
    else if (outcome === 'passed' || outcome === 'failed') results.addTest(file, asText(name), outcome, file);
    else results.addTest(file, asText(name), 'skipped', file);
  }
  return records.length;
}
