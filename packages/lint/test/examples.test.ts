import { describe, expect, test } from 'vitest';
import { RULES } from '../src/rules/index.ts';
import { lintExample } from './support.ts';

describe.each([...RULES.values()])('$id', (rule) => {
  test('reports its failing example', () => {
    const { diagnostics } = lintExample(rule.bad);
    expect(diagnostics).toContainEqual(
      expect.objectContaining({ rule: rule.id, severity: rule.severity, hint: expect.any(String) }),
    );
  });

  test('its passing example passes every rule', () => {
    expect(lintExample(rule.good).diagnostics).toEqual([]);
  });
});
