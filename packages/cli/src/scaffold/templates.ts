import { jsonFile, type OutputFile } from '@omk-skills/adapter-kit/build';
import { PACK_KEYWORD } from '@omk-skills/lint/files';

export function packManifest(name: string): OutputFile {
  return jsonFile('package.json', { name, version: '0.1.0', keywords: [PACK_KEYWORD] });
}

/** A workflow with one gate, and the scenario that proves the gate. */
export function skillFiles(name: string): OutputFile[] {
  // Quoted, since YAML would read a name such as `null` as something else.
  const quoted = JSON.stringify(name);
  const skill = `---
name: ${quoted}
description: Use when the user asks for ${name}. Replace this with when a model should choose it.
argument-hint: "<task>"
workflow:
  start: working
  artifacts:
    report: { path: ".omk/reports/${name}-{slug}.md", headings: [Summary] }
  phases:
    working: { next: [complete] }
    complete: { final: true, requires: [{ artifact: report }] }
---

Do this: {{ARGUMENTS}}

## Phase: working

Do the work. Write what you did to the \`report\` path below, under \`## Summary\`, and move to \`complete\`.

## Phase: complete

Tell the user where the report is.
`;
  const scenario = `format: 1
description: ${name} cannot finish without its report
steps:
  - user: $${name} tidy the readme
    state: { skill: ${quoted}, phase: working }
  - say: Done.
    held: true
  - omk: phase complete
    refused: <report>
  - write: <report>
    text: |
      ## Summary
      The readme is tidy.
  - omk: phase complete
  - say: The report is written.
    held: false
    state: { status: complete }
`;
  return [
    { path: `${name}/SKILL.md`, contents: skill },
    { path: `${name}/${name}.scenario.yaml`, contents: scenario },
  ];
}
