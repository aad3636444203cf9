import { expect, test } from 'vitest';
import { sectionOf } from '../src/sections.ts';

test.each([
  ['**Scope**:\n  - **In**: login\n**Risks**: none', '- **In**: login'],
  ['**Scope**:\n- **In**: login\n**Risks**: none', '- **In**: login'],
  ['- **Scope**:\n  - **In**: login\n- **Risks**: none', '- **In**: login'],
  ['- **Scope**:\n- **Risks**: none', ''],
  ['**Scope**:\n**Risks**: none', ''],
])('under the label Scope in %j stands %j', (markdown, text) => {
  expect(sectionOf(markdown, 'Scope')).toBe(text);
});

test.each(['Question', '问题'])('a bilingual heading is found as %s', (name) => {
  expect(sectionOf('## 问题 (Question)\nWhy?\n## 答案 (Answer)\nSo.', name)).toBe('Why?');
});
