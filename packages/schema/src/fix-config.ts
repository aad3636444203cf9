import { looseSpelling } from '@omk-skills/text';
import configSchema from '../schemas/config.schema.json';

interface Schema {
  type?: string;
  const?: unknown;
  enum?: string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

/** Brings a config into its schema's shape wherever the meaning is plain, and leaves the rest to be reported. */
export function fixConfig(value: unknown): unknown {
  return fix(value, configSchema);
}

function fix(value: unknown, schema: Schema): unknown {
  const { type, items = {}, ...rest } = schema.anyOf?.find((arm) => arm.type === typeof value) ?? schema;
  if (type === 'array' && typeof value !== 'boolean') return [value].flat().map((item) => fix(item, items));
  if (typeof value === 'string') {
    const word = value.trim().toLowerCase();
    if ((type === 'number' || typeof rest.const === 'number') && /^\d+(?:\.\d+)?$/.test(word))
      return Number(word);
    if (type === 'boolean' && (word === 'true' || word === 'false')) return word === 'true';
    return rest.enum?.find((option) => option === (word === 'warn' ? 'warning' : word)) ?? value;
  }
  if (type !== 'object' || typeof value !== 'object' || value === null || Array.isArray(value)) return value;

  const { properties = {}, additionalProperties } = rest;
  const others = typeof additionalProperties === 'object' ? additionalProperties : {};
  const entries = Object.entries(value).filter(([, child]) => child !== null);
  return Object.fromEntries(
    entries.map(([key, child]) => {
      const known = Object.keys(properties).find((one) => looseSpelling(one) === looseSpelling(key));
      // The other keys at the top are skills, by their names in camel case.
      const meant = known ?? (schema === configSchema && typeof child === 'object' ? camelCase(key) : key);
      const isFree = meant === key || !Object.hasOwn(value, meant);
      return isFree ? [meant, fix(child, (known && properties[known]) || others)] : [key, child];
    }),
  );
}

export function camelCase(name: string): string {
  return name.replace(/[-_]([a-z0-9])/g, (_, letter: string) => letter.toUpperCase());
}
