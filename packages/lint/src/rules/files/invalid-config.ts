import { closest } from '@omk-skills/compiler';
import configSchema from '@omk-skills/schema/schemas/config.schema.json';
import { skill } from '../../example.ts';
import type { Rule } from '../../rule.ts';

const KEYS = Object.keys(configSchema.properties);

export const invalidConfig: Rule = {
  id: 'invalid-config',
  severity: 'error',
  buildable: true,
  summary: 'omk.config.json cannot be read, or breaks its schema, so none of it applies.',
  hint: 'Mend the file. Comments and trailing commas are allowed.',
  bad: { ...skill(), 'omk.config.json': '{ "verfy": ["npm test"] }\n' },
  good: { ...skill(), 'omk.config.json': '{ "verify": ["npm test"] }\n' },
  *check({ config }) {
    if (!config) return;
    for (const { line, column, message, path: [key] = [] } of config.problems) {
      const meant = key && !KEYS.includes(key) ? closest(key, KEYS) : undefined;
      yield { at: { file: config.file, line, column }, message, hint: meant && `Did you mean \`${meant}\`?` };
    }
  },
};
