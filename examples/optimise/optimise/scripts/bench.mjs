// The project's bench/index.mjs exports a function that gives a time in milliseconds. This reports the median of three.
import { appendFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const { default: measure } = await import(pathToFileURL('bench/index.mjs').href);
const [, median] = [await measure(), await measure(), await measure()].sort((a, b) => a - b);
appendFileSync(process.env.OMK_OUTPUT, `ms=${median}\n`);
