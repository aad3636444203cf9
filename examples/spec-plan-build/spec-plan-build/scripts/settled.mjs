// Fails while the spec has an open question.
import { readFileSync } from 'node:fs';

const lines = readFileSync(process.env.OMK_ARTIFACT_SPEC, 'utf8').split('\n');
const open = lines.filter((line) => line.includes('[NEEDS CLARIFICATION'));
for (const line of open) console.log(`Still open: ${line.trim()}`);
process.exitCode = open.length > 0 ? 1 : 0;
