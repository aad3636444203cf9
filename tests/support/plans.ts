// One plan of three tasks, as five tools write it. Task N adds `stepN.js`.

export const PLANS = {
  'spec-kit': {
    path: 'specs/001-export/tasks.md',
    text: `# Tasks: Export

Keep the code in CommonJS.

## Phase 1: Setup
- [X] T001 Make the folder

## Phase 2: User Story 1 - Write (Priority: P1)
- [ ] T002 [P] [US1] Add step1.js
- [ ] T003 [US1] Export it

## Phase 3: User Story 2 - Read
- [ ] T004 [US2] Add step2.js

## Phase 4: Polish
- [ ] T005 Add step3.js
`,
  },
  OpenSpec: {
    path: 'openspec/changes/add-export/tasks.md',
    text: `Keep the code in CommonJS.

## 1. Write
* [ ] 1.1 Add step1.js
- [1](https://example.com/note)

## 2. Read
1) [ ] 2.1 Add step2.js

## 3. Polish
+ [ ] 3.1 Add step3.js
`,
  },
  superpowers: {
    path: 'docs/superpowers/plans/2026-01-01-export.md',
    text: `# Export

## Global Constraints
Keep the code in CommonJS.

### Task 1: Write
**Files:**
- Create: \`step1.js\`
- [ ] **Step 1: Write the failing test**

\`\`\`markdown
### Task 9: only an example
\`\`\`

- [ ] **Step 2: Add step1.js**

### Task 2: Read
- [ ] **Step 1: Add step2.js**

### Task 3: Polish
- [ ] **Step 1: Add step3.js**
`,
  },
  Kiro: {
    path: '.kiro/specs/export/tasks.md',
    text: `# Implementation Plan

Keep the code in CommonJS.

- [-] 1. Write
  - [ ] 1.1 Add step1.js
    - _Requirements: 2.1_
  - [ ]* 1.2 Add a property test
- [~] 2. Add step2.js
- [ ]* 3. Add a benchmark
- [ ] 4. Add step3.js
`,
  },
  ralphex: {
    path: 'docs/plans/export.md',
    text: `# Plan: Export

Keep the code in CommonJS.

## Validation Commands
- \`npm test\`

### Task 1: Write
- [ ] Add step1.js

### Iteration 2: Read
- [ ] Add step2.js

### Task 3: Polish
- [ ] Add step3.js
`,
  },
};

/** As a Chinese user saves it on Windows. */
export function inChineseWithCrlf(plan: string): string {
  const translated = plan
    .replace(/^(#+) Task (\d): /gm, '$1 任务 $2：')
    .replace(/^(#+) Phase (\d): /gm, '$1 阶段 $2：')
    .replace(/^(#.*)(?:Write|Read|Polish)/gm, (_, start: string, at: number) => `${start}导出${at}`);
  return `\ufeff${translated.replaceAll('\n', '\r\n')}`;
}

/** The plan with every box ticked that is not optional. */
export function tickAll(plan: string): string {
  return plan.replace(/\[[ ~-]\](?!\*)/g, plan.includes('[X]') ? '[X]' : '[x]');
}
