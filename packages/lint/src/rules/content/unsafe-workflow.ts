import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { getValue, peekConfig } from '@omk-skills/adapter-kit/install';
import type { PackSource } from '@omk-skills/compiler';
import { readText } from '@omk-skills/compiler/files';
import { findUpwards } from '@omk-skills/project';
import { skill } from '../../example.ts';
import type { Finding } from '../../model/finding.ts';
import { atOffset } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

/** What `init --ci` writes, from the repository's root. */
export const PUBLISH_WORKFLOW = '.github/workflows/publish-skills.yml';

const FORCED_ACCESS = /(?<=^[^#\n]*\bnpm publish\b.*) --access[ =]public\b/gm;
const BARE_NAME = /(?<=^[^#\n]*\b(?:npm (?:install|i)|npx)(?: -[\w-]+)* )omk-skills(?![\w.-])/gm;

const example = (step: string): Rule['bad'] => ({
  ...skill(),
  'package.json': '{ "name": "@acme/skills", "version": "1.0.0" }\n',
  [PUBLISH_WORKFLOW]: `jobs:\n  publish:\n    steps:\n      - run: ${step}\n`,
});

export const unsafeWorkflow: Rule = {
  id: 'unsafe-workflow',
  severity: 'warning',
  summary:
    "The workflow of `init --ci` publishes with `--access public`, which overrides the pack's own setting and is an error for a pack that says `restricted`. Or it takes `omk-skills` from npm, where we do not publish it.",
  hint: 'Move the file away, and run `omk-skills init --ci` again.',
  bad: example('npm publish pack.tgz --access public'),
  good: example('npm publish pack.tgz'),
  *check({ packs }) {
    const packsByFile = new Map<string, PackSource[]>();
    for (const pack of packs) {
      const file = findWorkflow(pack.dir);
      if (file) packsByFile.set(file, [...(packsByFile.get(file) ?? []), pack]);
    }
    for (const [file, served] of packsByFile)
      yield* checkWorkflow({ file, text: readText(file, []) ?? '' }, served);
  },
};

function findWorkflow(packDir: string): string | undefined {
  const holds = (dir: string, path: string): boolean => existsSync(join(dir, path));
  const root = findUpwards(packDir, (dir) => holds(dir, PUBLISH_WORKFLOW) || holds(dir, '.git'));
  return root && holds(root, PUBLISH_WORKFLOW) ? join(root, PUBLISH_WORKFLOW) : undefined;
}

function isRestricted({ packageJson }: PackSource): boolean {
  return getValue(packageJson && peekConfig(packageJson), ['publishConfig', 'access']) === 'restricted';
}

function* checkWorkflow(workflow: { file: string; text: string }, packs: PackSource[]): Generator<Finding> {
  const restricted = packs.find(isRestricted);
  for (const { 0: option, index } of workflow.text.matchAll(FORCED_ACCESS))
    yield {
      at: atOffset(workflow, index + 1),
      severity: restricted ? 'error' : 'warning',
      message: restricted
        ? `This publishes ${restricted.name} to everyone, though its package.json says "restricted".`
        : 'This publishes to everyone, whatever the package.json says.',
      hint: 'Remove it. If it has run, `npm access get status NAME` shows who can read the pack.',
      fix: [{ start: index, end: index + option.length, text: '' }],
    };
  for (const { index } of workflow.text.matchAll(BARE_NAME))
    yield {
      at: atOffset(workflow, index),
      message: "We do not publish omk-skills on npm, so this would run a stranger's package.",
    };
}
