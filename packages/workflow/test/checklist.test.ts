import { decodeText } from '@omk-skills/text';
import { describe, expect, test } from 'vitest';
import { readTasks } from '../src/checklist/tasks.ts';
import { clearBoxes, tickTask } from '../src/checklist/tick.ts';

const open = (plan) =>
  readTasks(plan)
    .filter(({ isDone }) => !isDone)
    .map(({ title, openBoxes }) => [title, openBoxes.length]);

const PLANS = {
  'spec-kit': [
    `# Tasks: Export
## Format: \`[ID] [P?] [Story] Description\`
<!--
- [ ] T000 A sample from the template
-->
## Phase 1: Setup
- [X] T001 Create the folder
## Phase 3: User Story 1 - Export (Priority: P1)
- [X] T004 [P] [US1] Add a CSV writer in src/csv.ts
- [ ] T005 [US1] Call it from src/cli.ts (depends on T004)
`,
    [['Phase 3: User Story 1 - Export (Priority: P1)', 1]],
  ],
  OpenSpec: [
    `## 1. Export
- [x] 1.1 Add a CSV writer
* [ ] 1.2 Add the --csv flag
    + [ ] 1.2.1 Parse it
1. [ ] 1.3 Document it
2) [ ] 1.4 Release it
- [1](https://example.com)
- [x](https://example.com)
`,
    [['1. Export', 4]],
  ],
  superpowers: [
    `# Export plan
## Global Constraints
- [ ] Keep Node 20
### Task 1: CSV writer
- [ ] **Step 1: Write the failing test**
\`\`\`\`md
### Task 9: Quoted
\`\`\`js
const fence = '\`\`\`';
\`\`\`
- [ ] quoted
\`\`\`\`
#### Notes
- [ ] **Step 2: Make it pass**
### Task 2: CSV flag
**Files:**
- Modify: \`src/cli.ts\`
- [ ]**Step 1: Write the failing test**
`,
    [
      ['Task 1: CSV writer', 2],
      ['Task 2: CSV flag', 1],
    ],
  ],
  Kiro: [
    `# Implementation Plan
- [-] 1. Export
  - [x] 1.1 Add a CSV writer
    - _Requirements: 2.1_
  - [ ]* 1.2 Add a property test
- [~] 2. Import
  - [ ] 2.1 Add a reader
- [ ]* 3. Benchmarks
  - [ ] 3.1 Time it
- [x] 4. Dropped
  - [ ] 4.1 Never mind
`,
    [
      ['1. Export', 1],
      ['2. Import', 2],
    ],
  ],
  ralphex: [
    `## Validation Commands
- \`npm test\`
### Task 1: CSV writer
- [ ] Add src/csv.ts
### Iteration 2:
- [ ] Add the flag
## Post-Completion
- [ ] Try it by hand
`,
    [
      ['Task 1: CSV writer', 1],
      ['Iteration 2:', 1],
    ],
  ],
  'Chinese task headings': [
    '# 计划\n## 任务一：导出\n- [ ] 写入\n## 任务 2：导入\n- [\u3000] 读取\n## 成功标准\n- [ ] 能导出\n',
    [
      ['任务一：导出', 1],
      ['任务 2：导入', 1],
    ],
  ],
  'groups in any language': [
    '## Esportazione\n- [ ] a\n- [ ] b\n## Importazione\n-  [] c\n',
    [
      ['Esportazione', 2],
      ['Importazione', 1],
    ],
  ],
  'a list beside its criteria': [
    '# Task: export\n## Tasks\n- [ ] a\n- [ ] b\n## 3. Success criteria\n- [ ] c\n### Speed\n- [ ] d\n',
    [
      ['a', 1],
      ['b', 1],
    ],
  ],
};

const SAVED_AS = {
  LF: (text) => Buffer.from(text),
  'CRLF and a BOM': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'mixed line endings': (text) => Buffer.from(text.replace('\n', '\r\n').replace(/\n$/, '\r')),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'invalid bytes': (text) => Buffer.concat([Buffer.from(text), Buffer.from([0xb5, 0xc4, 0xff])]),
};

describe.each(Object.entries(PLANS))('%s', (_, [plan, tasks]) => {
  test.each(Object.entries(SAVED_AS))(
    'saved with %s, it is read, and ticked one task at a time',
    (_, save) => {
      let file = save(plan);
      const lines = plan.split('\n');
      for (const index of tasks.keys()) {
        expect(open(decodeText(file))).toEqual(tasks.slice(index));
        const { key, openBoxes } = readTasks(decodeText(file)).find(({ isDone }) => !isDone);
        file = Buffer.from(tickTask(file, key));
        for (const { line: number } of openBoxes)
          lines[number] = lines[number].replace(/\[.?\]/, plan.includes('[X]') ? '[X]' : '[x]');
        expect(file).toEqual(save(lines.join('\n')));
      }
      expect(open(decodeText(file))).toEqual([]);
      expect(clearBoxes(lines.join('\n'))).toBe(clearBoxes(plan));
    },
  );
});

test('a task has all its own lines, and no others', () => {
  expect(readTasks('Intro\n- [ ] a\n  more\n\n  - [ ] b\n\nAfterword\n')[0].text).toBe(
    '- [ ] a\n  more\n\n  - [ ] b',
  );
  expect(readTasks('## Task 1: a\ntext\n### Steps\n- [ ] b\n## Risks\nnone')[0].text).toBe(
    '## Task 1: a\ntext\n### Steps\n- [ ] b',
  );
});

test('a task keeps its key when it is renumbered, and two of one name differ', () => {
  const keys = (plan) => readTasks(plan).map(({ key }) => key);
  expect(keys('### Task 1: New\n### Task 2: CSV\n### Task 3: CSV\n### Task 4')).toEqual([
    'new',
    'csv',
    'csv #2',
    'task 4',
  ]);
  expect(keys('- [ ] T001 Write\n- [ ] 2. Read\n- [ ] 1.2 Ship')).toEqual(['write', 'read', 'ship']);
});

test('a Task heading without boxes is open', () => {
  expect(open('### Task 1: Write it\n**Step 1:** Go\n')).toEqual([['Task 1: Write it', 0]]);
});

test('a box that is numbered under another belongs to it, also with no indent', () => {
  const first =
    '- [ ] 1. Export\n- [x] 1.1 Writer\n  - Quote commas\n\n- [ ] 1.2 Flag\n  - _Requirements: 1.1_';
  const plan = `# Plan\n${first}\n- [x] 2. Import\n- [ ] 2.1 Reader\n- [ ] 21.1 Docs\n- [ ] 21.2 Release\n`;
  expect(open(plan)).toEqual([
    ['1. Export', 2],
    ['2. Import', 1],
    ['21.1 Docs', 1],
    ['21.2 Release', 1],
  ]);
  expect(readTasks(plan)[0].text).toBe(first);
  expect(open(decodeText(tickTask(Buffer.from(plan), 'export')))).toEqual(open(plan).slice(1));
});

test.each([
  ['T001 Add a writer', 'Each task names a file', 1],
  ['T001 Add a writer', 'T002 Try a large file', 2],
  ['Add a writer', 'Try a large file', 2],
])("only spec-kit's checklist about the plan itself is no task: %s, %s", (task, check, count) => {
  const plan = `## Phase 3.1: Setup\n- [ ] ${task}\n## Validation Checklist\n- [ ] ${check}\n`;
  expect(open(plan)).toHaveLength(count);
});
