import type { Adapter } from '@omk-skills/compiler';
import { skill } from '../../example.ts';
import { isInCode, matchesInBody } from '../../model/body.ts';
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
  *check({ skills, roles, adapters }) {
    const tools = nativeTools(adapters);
    if (tools.size === 0) return;
    // A name that is also a plain word, such as Read, counts only before the word "tool".
    const isCoined = (name: string): boolean => /_|.[A-Z]/.test(name);
    const names = [...tools.keys()];
    const ways = names.map((name) =>
      isCoined(name)
        ? `${name}\\b`
        : /^[A-Z]/.test(name)
          ? `${name}(?=[\`*]* tool\\b)`
          : `(?<=\`)${name}(?=\` tool\\b)`,
    );
    const pattern = new RegExp(`\\b(?:${ways.join('|')})`);

    for (const document of [...skills, ...roles]) {
      const reported = new Set<string>();
      for (const { 0: name, index } of matchesInBody(document, pattern)) {
        const { neutral, having = [] } = tools.get(name) ?? {};
        const lacking = adapters.filter((adapter) => !having.includes(adapter));
        if (reported.has(name) || lacking.length === 0 || isInCode(document, index, ['code'])) continue;
        reported.add(name);
        yield {
          at: atOffset(document, index),
          message: `There is no \`${name}\` tool in ${titles(lacking)}.`,
          hint: `Write \`{{tool "${neutral}"}}\`, which gives each harness its own.`,
        };
      }
    }
  },
};

function nativeTools(adapters: Adapter[]): Map<string, { neutral: string; having: Adapter[] }> {
  const tools = new Map<string, { neutral: string; having: Adapter[] }>();
  for (const adapter of adapters) {
    for (const [neutral, { names }] of Object.entries(adapter.capabilities.tools)) {
      for (const name of names)
        tools.set(name, { neutral, having: [...(tools.get(name)?.having ?? []), adapter] });
    }
  }
  return tools;
}
