import { compilePack } from '@omk-skills/compiler';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import compiledSkillSchema from '../packages/schema/schemas/compiled-skill.schema.json';
import skillSchema from '../packages/schema/schemas/skill.schema.json';
import workflowSchema from '../packages/schema/schemas/workflow.schema.json';
import { adapters, packs, skills } from './docs/pages.ts';

test.each(adapters)('each built-in SKILL.md is under 9,000 bytes in $title', (adapter) => {
  const compiled = packs
    .flatMap((pack) => compilePack(pack, adapter).files)
    .filter(({ path }) => path.endsWith('/SKILL.md'));
  expect(compiled).toHaveLength(skills.length);
  for (const { path, contents } of compiled) expect(Buffer.byteLength(contents), path).toBeLessThan(9000);
});

test.each(adapters)(
  'what the runtime reads of each built-in skill follows its schema in $title',
  (adapter) => {
    const validate = new Ajv2020({ schemas: [skillSchema, workflowSchema], strict: false }).compile(
      compiledSkillSchema,
    );
    const compiled = packs
      .flatMap((pack) => compilePack(pack, adapter).files)
      .filter(({ path }) => path.endsWith('/omk.json'));
    expect(compiled.length).toBeGreaterThan(10);
    for (const { path, contents } of compiled) {
      validate(JSON.parse(Buffer.from(contents).toString()));
      expect(validate.errors, path).toBeNull();
    }
  },
);

test('all the names and descriptions together are under 2,300 characters, about 600 tokens', () => {
  const listing = skills.map(({ frontmatter: { name, description } }) => `- ${name}: ${description}\n`);
  expect(listing.join('').length).toBeLessThan(2300);
  for (const line of listing) expect(line).toContain(': Use when ');
});

test('no source names a harness', () => {
  for (const { file, text } of packs.flatMap((pack) => [...pack.skills, ...pack.roles]))
    expect(text, file).not.toMatch(/claude|codex|kimi|deepseek/i);
});

test('every skill that starts by a phrase has an English and a Chinese trigger', () => {
  for (const { name, triggers } of skills
    .map(({ frontmatter }) => frontmatter)
    .filter(({ name }) => !['cancel', 'help', 'ralph-task'].includes(name))) {
    expect(
      [/^[ -~]+$/, /\p{Script=Han}/u].map((script) => triggers.some((trigger) => script.test(trigger))),
      name,
    ).toEqual([true, true]);
  }
});

test('every role has a method, in 25 to 40 lines', () => {
  for (const { file, text } of packs.flatMap((pack) => pack.roles)) {
    const lines = text.trimEnd().split('\n').length;
    expect(lines >= 25 && lines <= 40, `${file} has ${lines} lines`).toBe(true);
    expect(text, file).toMatch(/^1\. .*\n2\. .*\n3\. /m);
  }
});

test('tdd and cleanup agree on which files are tests', () => {
  const lists = skills
    .filter(({ frontmatter }) => ['tdd', 'cleanup'].includes(frontmatter.name))
    .flatMap(({ frontmatter }) => JSON.stringify(frontmatter).match(/"test\/".*?"__snapshots__\/"/g));
  expect(lists.length).toBeGreaterThan(2);
  expect(new Set(lists).size).toBe(1);
});
