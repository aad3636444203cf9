import type { Config } from '@omk-skills/schema';
import { coerce } from '@omk-skills/schema/coerce';
import { violations } from '@omk-skills/schema/interpret';
import configSchema from '@omk-skills/schema/schemas/config.schema.json';
import { decodeText, keepStart, looseSpelling } from '@omk-skills/text';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';

export { camelCase, listRoleModels, listSettings } from './entries.ts';

const MAX_BYTES = 1024 * 1024;

interface Position {
  line: number;
  column: number;
}

export interface ConfigProblem extends Position {
  message: string;
  /** The keys that lead to the fault, if the file could be parsed. */
  path?: string[];
}

export interface ParsedConfig {
  config: Config;
  problems: ConfigProblem[];
  /** Where a key stands; else its nearest ancestor. */
  locate(path: string[]): Position;
}

/** Reads omk.config.json as people save it. With any problem, `config` is empty. */
export function parseConfig(bytes: Uint8Array): ParsedConfig {
  const text = bytes.length > MAX_BYTES ? '' : decodeText(bytes);
  let tree: Node | undefined;
  const at = (offset: number): Position => {
    const lines = text.slice(0, offset).split('\n');
    return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  };
  const locate = (path: string[]): Position => at(findOffset(tree, path));
  const refuse = (offset: number, message: string): ParsedConfig => ({
    config: {},
    problems: [{ ...at(offset), message }],
    locate,
  });

  if (bytes.length > MAX_BYTES) return refuse(0, 'The file is larger than 1 MB.');
  if (text.includes('\ufffd'))
    return refuse(text.indexOf('\ufffd'), 'The file is not in UTF-8 or UTF-16. Save it as UTF-8.');
  let config: Config;
  try {
    const errors: ParseError[] = [];
    tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0])
      return refuse(errors[0].offset, `Not valid JSON: ${describeSyntaxError(errors[0], text)}.`);
    const repeated = tree && findRepeatedKey(tree);
    if (repeated)
      return refuse(repeated.offset, `The key "${repeated.value}" is given twice. Keep one of the two.`);
    config = coerce(tree ? JSON.parse(JSON.stringify(getNodeValue(tree))) : {}, configSchema) as Config;
  } catch (error) {
    if (error instanceof RangeError) return refuse(0, 'The file is nested too deeply.');
    throw error;
  }

  if (Number(config?.format) > 1) return refuse(0, `Format ${config.format} needs a newer omk-skills.`);
  const problems = violations(config, configSchema).map(({ path, message }) => {
    const isUnknownKey = path.length === 1 && !Object.hasOwn(configSchema.properties, path[0] ?? '');
    const known = Object.keys(configSchema.properties).slice(1).join(', ');
    const said = isUnknownKey
      ? `Unknown key. The keys are ${known}, and an object of settings for each skill.`
      : message;
    return { ...locate(path), path, message: path.length > 0 ? `${path.join('.')}: ${said}` : said };
  });
  return { config: problems.length > 0 ? {} : config, problems, locate };
}

function describeSyntaxError({ error, offset, length }: ParseError, text: string): string {
  const token = text.slice(offset, offset + length);
  if (/^['‘“”„]/.test(token)) return 'it needs straight double quotes';
  if (/^[\u00a0\u3000，：]/.test(token)) return 'this is a look-alike of a plain space, comma or colon';
  if (token.startsWith('```')) return 'it is wrapped in a code fence';
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  if (/escape|unicode/.test(cause)) return 'a backslash must be written twice';
  return cause === 'invalid symbol'
    ? `${keepStart(token, 30)} is no value, and text needs double quotes`
    : cause;
}

function findRepeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const key = type === 'object' ? child.children?.[0] : undefined;
    const repeated = key && seen.has(key.value) ? key : findRepeatedKey(child);
    if (repeated) return repeated;
    seen.add(key?.value);
  }
  return undefined;
}

function findOffset(node: Node | undefined, [step, ...rest]: string[]): number {
  if (!node || step === undefined)
    return (node?.parent?.type === 'property' ? node.parent : node)?.offset ?? 0;
  const spelt = node.children
    ?.map(({ children }) => children?.[0]?.value)
    .find((key) => looseSpelling(String(key)) === looseSpelling(step));
  const child = findNodeAtLocation(node, [node.type === 'array' ? Number(step) : (spelt ?? step)]);
  return findOffset(child ?? node, child || step === '0' ? rest : []);
}
