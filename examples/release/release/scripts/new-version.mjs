// Passes if the version in package.json has an entry in the changelog, and no tag yet.
import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const { version } = createRequire(import.meta.url)(resolve('package.json'));
const entries = readFileSync('CHANGELOG.md', 'utf8').match(/[0-9]+[.][\w.+-]*\w/g) ?? [];
assert(entries.includes(version), `CHANGELOG.md has no entry for ${version}`);
const tag = spawnSync('git', ['show-ref', '--tags', `v${version}`], { stdio: 'inherit' });
assert.equal(tag.status, 1, `${version} is tagged already, or git failed`);
