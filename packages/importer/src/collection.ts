import type { Adapter } from '@omk-skills/adapter-kit/build';
import type { ToolName } from '@omk-skills/compiler/syntax';

/** What is known of the whole input while one entry is converted. */
export interface Collection {
  adapters: Adapter[];
  /** The tool names of the harnesses that the collection seems to be written for. */
  tools: Map<string, ToolName>;
  /** From a spelling in the input to a name in the pack. */
  skills: Map<string, string>;
  roles: Map<string, string>;
  namespaces: Set<string>;
  /** What the harnesses replace with the task. */
  placeholders: string[];
}

/** The pack's name for `name` or `plugin:name`, where that plugin is this collection. */
export function resolve(
  spelling: string,
  names: Map<string, string>,
  namespaces: Set<string>,
): string | undefined {
  const [first = '', ...rest] = spelling.split(':');
  const local = namespaces.has(first) && rest.length > 0 ? rest : [first, ...rest];
  // A name that several plugins have is `plugin-name` in the pack.
  const prefixed = local === rest ? names.get([first, ...rest].join('-')) : undefined;
  return names.get(spelling) ?? names.get(local.join(':')) ?? names.get(local.join('-')) ?? prefixed;
}
