import { describe, expect, test } from 'vitest';
import { explain } from '../src/explain.ts';
import { checkForBuild } from '../src/lint.ts';
import { RULE_GROUPS, RULES } from '../src/rules/index.ts';
import { adapters, lintExample, placeOf } from './support.ts';

describe.each([...RULES.values()])('$id', (rule) => {
  test('reports its failing example, which stops a build only if it would break', () => {
    const { dir, diagnostics } = lintExample(rule.bad);
    expect(diagnostics).toContainEqual(
      expect.objectContaining({ rule: rule.id, severity: rule.severity, hint: expect.any(String) }),
    );
    const { blocking } = checkForBuild([dir], { adapters, libraries: [] });
    expect(blocking.length > 0).toBe(rule.severity === 'error' && !rule.buildable);
  });

  test('its passing example passes every rule', () => {
    expect(lintExample(rule.good).diagnostics).toEqual([]);
  });
});

const INTRODUCTION = `# Lint rules

<!-- Generated from packages/lint/src/rules. To update: pnpm vitest run packages/lint --update -->

[Linting](linting.md) says how to run and tune them. Each example is a folder, and is run as a test. A passing
example shows only the files that differ from the failing one.
`;

test('docs/rules.md is up to date', async () => {
  const entryOf = (rule) => {
    const { dir, diagnostics } = lintExample(rule.bad);
    const own = diagnostics.filter((one) => one.rule === rule.id);
    return explain(
      rule,
      own.map((one) => `${placeOf(one, dir)} ${one.message}${one.hint === rule.hint ? '' : ` ${one.hint}`}`),
    );
  };
  const groups = Object.entries(RULE_GROUPS);
  const links = (rules, severity) =>
    rules
      .filter((rule) => rule.severity === severity)
      .map(({ id }) => `[${id}](#${id})`)
      .join(', ');
  const rows = groups.map(
    ([title, rules]) => `| ${title} | ${links(rules, 'error')} | ${links(rules, 'warning')} |\n`,
  );
  const sections = groups.flatMap(([title, rules]) => [`## ${title}\n`, ...rules.map(entryOf)]);
  const page = [
    INTRODUCTION,
    `| Group | Errors | Warnings |\n|---|---|---|\n${rows.join('')}`,
    ...sections,
  ].join('\n');
  await expect(page).toMatchFileSnapshot('../../../docs/rules.md');
});
