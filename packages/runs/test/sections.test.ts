import { expect, test } from 'vitest';
import { readSection } from '../src/sections.ts';

test.each([
  ['**Scope**:\n  - **In**: login\n**Risks**: none', '- **In**: login'],
  ['**Scope**:\n- **In**: login\n**Risks**: none', '- **In**: login'],
  ['- **Scope**:\n  - **In**: login\n- **Risks**: none', '- **In**: login'],
  ['- **Scope**:\n- **Risks**: none', ''],
  ['**Scope**:\n**Risks**: none', ''],
])('under the label Scope in %j stands %j', (markdown, text) => {
  expect(readSection(markdown, 'Scope')).toBe(text);
});

test.each(['Question', '问题'])('a bilingual heading is found as %s', (name) => {
  expect(readSection('## 问题 (Question)\nWhy?\n## 答案 (Answer)\nSo.', name)).toBe('Why?');
});
