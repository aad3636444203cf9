import { toolNames } from '@omk-skills/compiler';
import { skill } from '../../example.ts';
import { isInCode, matchesInBody, partialsOf } from '../../model/body.ts';
import { atOffset } from '../../model/places.ts';
import { titles } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

export const harnessTool: Rule = {
  id: 'harness-tool',
  severity: 'warning',
  summary:
    "The prose names a tool as only some harnesses do. Prose is never translated, so the others' models are told of a tool that they lack.",
  hint: 'Use `{{tool "…"}}`.',
  bad: skill({ body: 'Confirm with AskUserQuestion.' }),
  good: skill({ body: 'Confirm with {{tool "ask-user"}}.' }),
  *check({ skills, roles, packs, adapters, knownAdapters }) {
    const tools = toolNames(knownAdapters);
    if (tools.size === 0) return;
    // A name that is also a plain word, such as Read, counts only before the word "tool".
    const ways = [...tools].map(([name, { distinctive }]) =>
      distinctive
        ? `${name}\\b`
        : /^[A-Z]/.test(name)
          ? `${name}(?=[\`*]* tool\\b)`
          : `(?<=\`)${name}(?=\` tool\\b)`,
    );
    const pattern = new RegExp(`\\b(?:${ways.join('|')})`);
    // Far quicker than the pattern, and it rules out most texts.
    const marks = [' tool', ...[...tools].flatMap(([name, { distinctive }]) => (distinctive ? name : []))];

    for (const document of [...skills, ...roles, ...packs.flatMap(partialsOf)]) {
      if (!marks.some((mark) => document.text.includes(mark))) continue;
      const reported = new Set<string>();
      for (const { 0: name, index } of matchesInBody(document, pattern)) {
        const { means = [], having = [] } = tools.get(name) ?? {};
        const lacking = adapters.filter((adapter) => !having.includes(adapter));
        if (reported.has(name) || lacking.length === 0 || isInCode(document, index, ['code'])) continue;
        reported.add(name);
        yield {
          at: atOffset(document, index),
          message: `There is no \`${name}\` tool in ${titles(lacking)}.`,
          hint: `Write \`{{tool "${means.at(-1)}"}}\`, which gives each harness its own.`,
        };
      }
    }
  },
};
