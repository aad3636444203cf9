// Brings what people wrote into its schema's shape wherever the meaning is plain: one value for a list, a number in
// quotes, a key with nothing after it, `next_skill` for `next-skill`. The rest is left for validation to report.
import { looseSpelling } from '@omk-skills/text';

/** The keywords that say what shape a value has. */
interface Schema {
  $id?: string;
  $ref?: string;
  $defs?: Record<string, Schema>;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  pattern?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

/** A path has the keys as they were written. */
export interface CoerceOptions {
  /** The schemas that a `$ref` may lead to. */
  referenced?: object[];
  /** As in YAML, where `key:` or `key: ""` may declare an empty list or mapping. Otherwise a null is left out. */
  isBlankEmpty?: boolean;
  /** How a number was written, such as `1.10`. Without this, no number is taken for text. */
  readWritten?(path: string[]): string;
  onRespelled?(path: string[], meant: string): void;
}

interface Position {
  path: string[];
  /** The schema that `#` means here. */
  document: Schema;
  options: CoerceOptions;
}

const BOOLEANS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);
const SYNONYMS = new Map([['warn', 'warning']]);
const DECIMAL = /^-?\d+(?:\.\d+)?$/;

/** Returns a copy. */
export function coerce(value: unknown, schema: object, options: CoerceOptions = {}): unknown {
  return coerceValue(value, schema, { path: [], document: schema, options });
}

/** One of the forms that a schema allows. Our unions differ by type alone. */
interface Form {
  type: string;
  schema: Schema;
  document: Schema;
}

function listForms(schema: Schema, position: Position): Form[] {
  const { document, options } = position;
  if (schema.$ref) {
    const [id, name] = schema.$ref.split('#/$defs/');
    const target = id ? options.referenced?.find((one: Schema) => one.$id === id) : document;
    const found = name ? (target as Schema)?.$defs?.[name] : target;
    if (!target || !found) throw new Error(`There is no schema ${schema.$ref}.`);
    return listForms(found, { ...position, document: target });
  }
  if (schema.anyOf) return schema.anyOf.flatMap((arm) => listForms(arm, position));
  const samples = schema.enum ?? (schema.const === undefined ? [] : [schema.const]);
  const types = schema.type ? [schema.type].flat() : samples.map(nameType);
  return types.map((type) => ({ type: type === 'integer' ? 'number' : type, schema, document }));
}

function nameType(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

function coerceValue(value: unknown, schema: Schema, position: Position): unknown {
  const forms = listForms(schema, position);
  const findForm = (one: unknown): Form | undefined => forms.find(({ type }) => type === nameType(one));
  const converted = findForm(value) ? value : convert(value, forms, position);
  const form = findForm(converted);
  if (!form) return value;
  const inside = { ...position, document: form.document };
  if (typeof converted === 'string') return coerceText(converted, form.schema, position);
  if (form.type === 'object') return coerceKeys(converted as object, form.schema, inside);
  if (!Array.isArray(converted)) return converted;
  return converted.map((item, index) => {
    // A single value keeps the path that it was written at.
    const path = Array.isArray(value) ? [...position.path, String(index)] : position.path;
    return coerceValue(item, form.schema.items ?? {}, { ...inside, path });
  });
}

/** The value as one of the allowed types, if it plainly is one. */
function convert(value: unknown, forms: Form[], position: Position): unknown {
  const findForm = (wanted: string): Form | undefined => forms.find(({ type }) => type === wanted);
  const list = findForm('array');
  if (value === null || value === '') {
    if (!position.options.isBlankEmpty || findForm('string')) return undefined;
    if (list) return [];
    return value === null ? {} : undefined;
  }
  if (typeof value === 'number')
    return findForm('string') ? position.options.readWritten?.(position.path) : undefined;
  if (typeof value === 'string') {
    const word = value.trim().toLowerCase();
    if (findForm('number') && DECIMAL.test(word)) return Number(word);
    if (findForm('boolean')) return BOOLEANS.get(word);
    if (list) return splitList(value, list, position);
  }
  return typeof value === 'boolean' ? undefined : [value];
}

/** `a, b` is two items where it could not be one. */
function splitList(text: string, { schema, document }: Form, position: Position): string[] {
  const items = listForms(schema.items ?? {}, { ...position, document });
  const isOneItem = items.some((item) => item.type === 'string' && isAllowed(text, item.schema));
  return isOneItem || !text.includes(',') ? [text] : text.split(',').map((item) => item.trim());
}

function isAllowed(text: string, { pattern, enum: options }: Schema): boolean {
  return options ? options.includes(text) : !pattern || new RegExp(pattern, 'u').test(text);
}

function coerceText(text: string, schema: Schema, { path }: Position): string {
  if (isAllowed(text, schema)) return text;
  const word = text.trim().toLowerCase();
  const guesses = schema.enum ? [word, SYNONYMS.get(word) ?? word] : [];
  // People refer to a skill or a role as they would type it. Its own name has no such mark.
  if (schema.pattern && /^[/$@]/.test(text) && path.at(-1) !== 'name') guesses.push(text.slice(1));
  return guesses.find((guess) => isAllowed(guess, schema)) ?? text;
}

function coerceKeys(mapping: object, schema: Schema, position: Position): object {
  const { properties = {}, additionalProperties } = schema;
  const others = typeof additionalProperties === 'object' ? additionalProperties : {};
  const taken = new Set(Object.keys(mapping));
  const entries: [string, unknown][] = [];
  for (const [written, child] of Object.entries(mapping)) {
    const path = [...position.path, written];
    const key = respell(written, properties, taken);
    if (key !== written) position.options.onRespelled?.(path, key);
    taken.add(key);
    const childSchema = (Object.hasOwn(properties, key) && properties[key]) || others;
    const childPosition = { ...position, path };
    if (child !== null || !isLeftOutWhenBlank(childSchema, childPosition))
      entries.push([key, coerceValue(child, childSchema, childPosition)]);
  }
  return Object.fromEntries(entries);
}

function respell(written: string, properties: Record<string, Schema>, taken: Set<string>): string {
  if (Object.hasOwn(properties, written)) return written;
  const meant = Object.keys(properties).find((one) => looseSpelling(one) === looseSpelling(written));
  return meant && !taken.has(meant) ? meant : written;
}

/** Below the top, a blank list or mapping declares an empty one, such as a phase with no keys. */
function isLeftOutWhenBlank(schema: Schema, position: Position): boolean {
  if (!position.options.isBlankEmpty) return true;
  const types = listForms(schema, position).map(({ type }) => type);
  if (types.length === 0) return false;
  return position.path.length === 1 || !(types.includes('array') || types.includes('object'));
}
