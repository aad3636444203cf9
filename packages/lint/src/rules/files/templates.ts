import { skill } from '../../example.ts';
import type { Rule } from '../../rule.ts';

const partial = (text: string): Record<string, string> => ({ 'partials/care.md': `${text}\n` });

/** Faults of our `{{…}}` tags, which the compiler finds as it reads them. */
export const templates: Rule[] = [
  {
    id: 'template-syntax',
    severity: 'error',
    summary: 'A `{{#can "…"}}` block is not closed, or a tag of one stands alone.',
    hint: 'Write `{{#can "…"}}`, at most one `{{else}}`, then `{{/can}}`.',
    bad: skill({ body: '{{#can "subagents"}}Delegate it.' }),
    good: skill({ body: '{{#can "subagents"}}Delegate it.{{/can}}' }),
  },
  {
    id: 'unknown-tool',
    severity: 'error',
    summary: 'A `{{tool "…"}}` names no tool.',
    hint: "Use the neutral name, which the compiler turns into each harness's own.",
    bad: skill({ body: 'Ask with {{tool "askuser"}}.' }),
    good: skill({ body: 'Ask with {{tool "ask-user"}}.' }),
  },
  {
    id: 'unknown-feature',
    severity: 'error',
    summary: 'A `{{#can "…"}}` names no feature.',
    hint: 'Use one of the features that the finding lists.',
    bad: skill({ body: '{{#can "subagent"}}Delegate it.{{/can}}' }),
    good: skill({ body: '{{#can "subagents"}}Delegate it.{{/can}}' }),
  },
  {
    id: 'template-limit',
    severity: 'error',
    summary:
      'Partials or blocks nest more than 8 deep, partials form a circle, or a body with its partials has more than 2,000 tags or 2 MB.',
    hint: 'Write the text out.',
    bad: { ...skill({ body: '{{> care}}' }), ...partial('Take care. {{> care}}') },
    good: { ...skill({ body: '{{> care}}' }), ...partial('Take care.') },
  },
];
