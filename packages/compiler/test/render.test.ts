import { createHash } from 'node:crypto';
import { withFrontmatter } from '@omk-skills/adapter-kit/build';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import bundleSchema from '../../schema/schemas/bundle.schema.json';
import { adapters, bundleOf, claudeCode, codex, kimi, read, readSkill, skillText } from './support.ts';

const WORKFLOW = `workflow:
  start: working
  state:
    type: object
    required: [score]
    properties: { score: { $ref: "#/$defs/share" } }
    $defs: { share: { type: number, maximum: 1 } }
  phases: { working: { next: [done] }, done: { final: true } }`;
const ROLE = '---\nname: critic\ndescription: Judges.\ntools: read\n---\nJudge it.\n';

describe.each(adapters)('$id', (adapter) => {
  const build = (text: string) => bundleOf(readSkill(text).packs, adapter);

  test('a body with no helper is byte for byte its source', () => {
    const body = '\n\nTitle\n=====\n* a  \n+ b\t_c_ &amp; ${{ x }}\n\n---\nRun /ralplan, then GET /orders';
    expect(build(skillText('', body)).markdown().body).toBe(body);
  });

  test('frontmatter is always quoted', () => {
    const { yaml } = build('---\nname: ship\ndescription: Review: find bugs\n---\n').markdown();
    expect(yaml).toBe('name: "ship"\ndescription: "Review: find bugs"\n');
  });

  test.each(['cut -f "$1"', 'It costs $5.00', 'Today: !`date`', '```!\ndate\n```'])(
    '%j is kept out of reach of substitution',
    (text) => {
      const bundle = build(skillText('', text));
      const { body } = bundle.markdown();
      for (const { pattern } of adapter.capabilities.substitutions) expect(body).not.toMatch(pattern);
      const moved = bundle.text('skills/ship/omk-instructions.txt');
      expect(moved ?? body).toBe(text);
      expect(body.includes('omk-instructions.txt')).toBe(moved !== undefined);
      expect(bundle.degraded.length).toBe(moved === undefined ? 0 : 1);
    },
  );

  test('a key that we do not know is dropped, and that is reported', () => {
    const bundle = build(skillText('level: 3\nmetadata: { team: ops }'));
    expect(bundle.markdown().keys).toEqual({
      name: 'ship',
      description: 'Use to ship.',
      metadata: { team: 'ops' },
    });
    expect(bundle.degraded).toMatchObject([{ subject: 'skill ship', feature: 'key `level`' }]);
  });

  test('bundle.json fits its schema, and has the hash of every other file', () => {
    const { packs } = read({
      'ship/SKILL.md': skillText(`next-skill: ralph\n${WORKFLOW}`),
      'roles/critic.md': ROLE,
    });
    const { files, text } = bundleOf(packs, adapter);
    const manifest = JSON.parse(text('bundle.json'));
    const validate = new Ajv2020().compile(bundleSchema);
    expect(validate(manifest), JSON.stringify(validate.errors)).toBe(true);
    const others = files.filter(({ path }) => path !== 'bundle.json');
    expect(manifest.files).toEqual(
      Object.fromEntries(
        others.map(({ path, contents }) => [path, createHash('sha256').update(contents).digest('hex')]),
      ),
    );
    expect(manifest.packs[0].needs).toEqual({ skills: ['ralph'], roles: [] });
  });
});

test("the state schema stands alone, and knows each skill's phases and fields", () => {
  const schema = JSON.parse(
    bundleOf(readSkill(skillText(WORKFLOW)).packs, codex).text('schemas/state.schema.json'),
  );
  const validate = new Ajv2020({ allErrors: true, strict: false }).compile(schema);
  const faultsOf = (run: object) => {
    validate({ skill: 'ship', ...run });
    return validate.errors.map(({ instancePath }) => instancePath).filter(Boolean);
  };
  expect(faultsOf({ phase: 'working', fields: {} })).toEqual([]);
  expect(faultsOf({ phase: 'cancelled', fields: { score: 1 } })).toEqual([]);
  expect(faultsOf({ phase: 'resting', fields: { score: 2 } })).toEqual(['/phase', '/fields/score']);
});

test('the task goes where the harness puts arguments, or is spoken of in words', () => {
  const { packs } = readSkill(skillText('argument-hint: [a] [b]', 'Do {{ARGUMENTS}}.'));
  expect(bundleOf(packs, claudeCode).markdown()).toMatchObject({
    body: 'Do $ARGUMENTS.',
    keys: { 'argument-hint': '[a] [b]' },
  });
  expect(bundleOf(packs, kimi).markdown().body).toBe('Do $ARGUMENTS.');
  expect(bundleOf(packs, codex).markdown().body).toBe("Do <the task in the user's request>.");
});

test('a reference to a skill named plan reaches ours, in a plugin that leaves the built-in one alone', () => {
  const { packs } = read({
    'plan/SKILL.md': skillText('# omk-lint-disable reserved-name', 'Plan.', 'plan'),
    'ship/SKILL.md': skillText('next-skill: plan', 'Use {{skill "plan"}}.'),
  });
  const bundle = bundleOf(packs, claudeCode);
  expect(bundle.markdown().body).toBe('Use the `omk:plan` skill.');
  expect(JSON.parse(bundle.text('skills/ship/omk.json')).next).toEqual([{ skill: 'plan' }]);
  expect(JSON.parse(bundle.text('.claude-plugin/plugin.json')).name).toBe('omk');
  expect(bundle.text('skills/plan/SKILL.md')).not.toContain('omk-lint');
});

test('any description is written on one line, and read back the same', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'\n\r"\\#: -\u0085\u2028\u007f\ufeff') }),
  );
  fc.assert(
    fc.property(text, (description) => {
      const [, line, fence] = withFrontmatter({ description }, '').split(/[\n\r\u0085\u2028\u2029]/);
      expect(fence).toBe('---');
      // Strict YAML parsers refuse these unless they are escaped.
      expect(line).not.toMatch(/[\p{Cc}\ufffe\uffff]/u);
      expect(parse(line)).toEqual({ description });
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('a number in metadata keeps its digits', () => {
  const { packs } = readSkill(
    skillText(
      'metadata:\n  version: 1.10\n  id: 12345678901234567890\n  n: &n 3\n  more: [007, 2.0, 0.5, *n]',
    ),
  );
  expect(bundleOf(packs, codex).markdown().keys.metadata).toEqual({
    version: '1.10',
    id: '12345678901234567890',
    n: 3,
    more: ['007', '2.0', 0.5, 3],
  });
});

test.each(['when_to_use', 'when-to-use'])('%s reaches each harness in the spelling that it reads', (key) => {
  const { packs } = readSkill(skillText(`${key}: After a review.`));
  const [claudeBundle, kimiBundle] = [bundleOf(packs, claudeCode), bundleOf(packs, kimi)];
  expect(claudeBundle.markdown().yaml).toMatch(/ship."\nwhen_to_use: "After a review."\n$/);
  expect(kimiBundle.markdown().yaml).toMatch(/ship."\nwhen-to-use: "After a review."\n$/);
  expect([...claudeBundle.degraded, ...kimiBundle.degraded]).toEqual([]);
  expect(bundleOf(packs, codex).degraded).toMatchObject([{ feature: `key \`${key}\`` }]);
});

test.each([
  ['critic', 'omk:critic'],
  ['general-purpose', 'general-purpose'],
])('`agent: %s` reaches Claude Code as %s', (written, native) => {
  const { packs } = read({ 'ship/SKILL.md': skillText(`agent: ${written}`), 'roles/critic.md': ROLE });
  expect(bundleOf(packs, claudeCode).markdown().keys.agent).toBe(native);
});
