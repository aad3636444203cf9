import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { REPO } from '../support/cli.ts';
import { IS_QUICK } from '../support/full.ts';
import { lastingDir } from '../support/scratch.ts';
import { readersMachine } from './reader.ts';

const pagesIn = (folder: string) =>
  readdirSync(join(REPO, folder)).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : []));

// tests/harnesses/guide.test.ts follows that guide from top to bottom.
const PAGES = ['.', 'docs', 'examples']
  .flatMap(pagesIn)
  .filter((page) => !page.endsWith('writing-a-skill.md'));

/** These need a registry or a branch, never end, or are the test suite itself. */
const RUN_ELSEWHERE: [RegExp, string][] = [
  [/^npm install --global .* git\+</, 'tests/release/distribution.test.ts'],
  [/^npm publish |^omk-skills install \S+@\^/, 'tests/release/rehearsal.test.ts'],
  [/^omk-skills test --watch/, 'tests/test-command.test.ts'],
  [/^omk-skills check/, 'tests/check-command.test.ts'],
  [/^npx -y pnpm@10 (?:build|test)$|^pnpm test:windows/, '.ci/run'],
];
const TAKES_MINUTES = /^pnpm (?:bench|exec tsx bench)/;

/** What a command is to say where it rightly fails on that machine. */
const REFUSALS: [RegExp, RegExp][] = [
  // No harness is on its PATH. tests/harnesses/ has these with the real ones.
  [/^omk-skills (?:run|test) .*--harness/, /PATH|not installed/],
  // No run is open there, and none had a plan.
  [/^omk-skills tell/, /No run is open/],
  [/^omk-skills undo --to task-/, /does not name one snapshot or finished task/],
  [/^omk-skills undo(?!.*--yes)/, /--yes/],
  [/^omk-skills cancel/, /complete|No run/],
];

/** The lines of each shell block; and on its own, each whole command in a sentence, an example or a transcript. */
function scriptsIn(page: string) {
  const text = readFileSync(join(REPO, page), 'utf8');
  const blocks = [...text.matchAll(/^```sh\n(.*?)\n```/gms)].map(([, block]) => block.split('\n'));
  const others = text
    .replace(/^```sh\n.*?\n```/gms, '')
    .match(/(?<=`)omk-skills [^`]+(?=`)|(?<=^ {2}|^\$ )omk-skills .*/gm)
    ?.filter((line) => !/^omk-skills run$|[…[]|\b(?!SNAPSHOT)[A-Z]{3,}\b(?!')/.test(line));
  return [...blocks, ...(others ?? []).map((line) => [line])].map((lines) =>
    lines.map((line) => line.replace(/ +# .*/, '')).join('\n'),
  );
}

const scripts = [...new Set(PAGES.flatMap(scriptsIn))].map((script) =>
  script.split('\n').filter((line) => !RUN_ELSEWHERE.some(([pattern]) => pattern.test(line))),
);

let machine: ReturnType<typeof readersMachine>;
beforeAll(() => {
  machine = readersMachine(lastingDir('docs-'));
}, 120_000);

for (const lines of scripts.filter(({ length }) => length > 0))
  test.skipIf(IS_QUICK || lines.some((line) => TAKES_MINUTES.test(line)))(lines.join('; '), () => {
    machine.reset();
    for (const line of lines) {
      const { status, stdout, stderr } = machine.run(line);
      const [, refusal] = REFUSALS.find(([pattern]) => pattern.test(line)) ?? [];
      expect(status, `${line}\n${stdout}${stderr}`).toBe(refusal ? 1 : 0);
      if (refusal) expect(stdout + stderr).toMatch(refusal);
    }
  });
