import {
  findNodeAtLocation,
  getNodeValue,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { Config } from '../generated/types.ts';
import configSchema from '../schemas/config.schema.json';
import { decodeText } from './decode-text.ts';
import { violations } from './interpret.ts';

export const CONFIG_FILE = 'omk.config.json';

export interface ConfigProblem {
  line: number;
  column: number;
  message: string;
}

/** Reads omk.config.json as people save it. With any problem, `config` is empty. */
export function parseConfig(bytes: Uint8Array): { config: Config; problems: ConfigProblem[] } {
  const text = decodeText(bytes);
  const at = (offset: number, message: string): ConfigProblem => {
    const lines = text.slice(0, offset).split('\n');
    return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, message };
  };
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [syntax] = errors;
  if (syntax) {
    const cause = printParseErrorCode(syntax.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    return { config: {}, problems: [at(syntax.offset, `Not valid JSON: ${cause}.`)] };
  }
  if (!tree) return { config: {}, problems: [] };

  const config = JSON.parse(JSON.stringify(getNodeValue(tree)));
  if (config?.format > 1)
    return { config: {}, problems: [at(0, `Format ${config.format} needs a newer omk-skills.`)] };
  if (config?.verify) config.verify = [config.verify].flat();
  const problems = violations(config, configSchema).map(({ path, message }) => {
    const node = findNodeAtLocation(
      tree,
      path.map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
    );
    const isUnknownKey = path.length === 1 && !Object.hasOwn(configSchema.properties, path[0] ?? '');
    const known = Object.keys(configSchema.properties).slice(1).join(', ');
    const said = isUnknownKey
      ? `Unknown key. The keys are ${known}, and an object of settings for each skill.`
      : message;
    return at(node?.offset ?? 0, path.length > 0 ? `${path.join('.')}: ${said}` : said);
  });
  return { config: problems.length > 0 ? {} : config, problems };
}
