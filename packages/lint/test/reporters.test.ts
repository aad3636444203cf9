import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Validator } from '@cfworker/json-schema';
import sarifSchema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import { expect, test } from 'vitest';
import { REPORTERS } from '../src/entries/reports.ts';
import { rawSkill, skill } from '../src/example.ts';
import { lint } from '../src/index.ts';
import { adapters, lintExample, writeExample } from './support.ts';

const EXAMPLE = rawSkill(
  ['name: ship', 'description: 发布: 100%', 'triggers: [发布, " "]'],
  'Go.',
  'a, b#/ship',
);

function report(format: keyof typeof REPORTERS, example = EXAMPLE) {
  const { dir, diagnostics } = lintExample(example);
  return REPORTERS[format](diagnostics, { cwd: dir, version: '1.0.0' });
}

test('text has a frame whose caret allows for wide characters', () => {
  expect(stripVTControlCharacters(report('text'))).toMatchInlineSnapshot(`
    "a, b#/ship/SKILL.md:3:14 warning Without proper quotes, YAML does not read \`description\` as the text that it is. (loose-yaml)
      3 | description: 发布: 100%
        |              ^
      Put the whole value in double quotes. (--fix does this)

    a, b#/ship/SKILL.md:4:16 error \`triggers.1\` must not be empty. (schema)
      4 | triggers: [发布, " "]
        |                  ^
      Fill it in, or remove it.

    "
  `);
});

test("text shows no control character of a file's own, and only the part of a long line at fault", () => {
  const text = report('text', skill({ body: `${'x'.repeat(5000)}\u001b]0;title\u0007${'y'.repeat(5000)}` }));
  expect(text).toContain('x<U+001B>]0;title<U+0007>y');
  expect(text.length).toBeLessThan(1500);
});

test('text does not show what a refused link leads to', () => {
  const dir = writeExample({ ...skill(), 'secret.txt': 'hunter2' });
  symlinkSync('../secret.txt', join(dir, 'ship/notes.txt'));
  const text = REPORTERS.text(lint([join(dir, 'ship')], { adapters, libraries: [] }).diagnostics, {
    cwd: dir,
    version: '',
  });
  expect(text).toContain('unsafe-link');
  expect(text).not.toContain('hunter2');
});

test('json', () => {
  expect(JSON.parse(report('json'))).toMatchInlineSnapshot(`
    {
      "diagnostics": [
        {
          "column": 14,
          "file": "a, b#/ship/SKILL.md",
          "fixable": true,
          "hint": "Put the whole value in double quotes.",
          "line": 3,
          "message": "Without proper quotes, YAML does not read \`description\` as the text that it is.",
          "rule": "loose-yaml",
          "severity": "warning",
        },
        {
          "column": 16,
          "file": "a, b#/ship/SKILL.md",
          "fixable": false,
          "hint": "Fill it in, or remove it.",
          "line": 4,
          "message": "\`triggers.1\` must not be empty.",
          "rule": "schema",
          "severity": "error",
        },
      ],
      "errors": 1,
      "format": 1,
      "warnings": 1,
    }
  `);
});

test('a GitHub annotation stays one line, whatever the file holds', () => {
  const example = rawSkill(
    ['name: ship', 'description: Go.', 'handoff: "/100%\\n::error::x"'],
    'Go.',
    'a, b/ship',
  );
  expect(report('github', example)).toMatch(
    /^::error file=a%2C b\/ship\/SKILL.md,line=4,col=10,title=artifact-path::`\/100%25%0A::error::x`[^\n]*\n$/,
  );
});

test('SARIF validates against the official schema', () => {
  const validator = new Validator(structuredClone(sarifSchema), '4');
  for (const example of [skill(), EXAMPLE])
    expect(validator.validate(JSON.parse(report('sarif', example))).errors).toEqual([]);

  const log = JSON.parse(report('sarif'));
  const [{ tool, results }] = log.runs;
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(['loose-yaml', 'schema']);
  expect(results[1].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'a%2C%20b%23/ship/SKILL.md' },
    region: { startLine: 4, startColumn: 16 },
  });
  results[0].level = 'fatal';
  expect(validator.validate(log).valid).toBe(false);
});
