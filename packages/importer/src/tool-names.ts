import { type Adapter, TOOLS } from '@omk-skills/compiler';

type Tool = (typeof TOOLS)[number];

export interface ToolName {
  /** More than one where a harness has a single tool for several jobs. */
  means: Tool[];
  /** `AskUserQuestion` can only be a tool. `Read` is also a word. */
  distinctive: boolean;
}

export function toolNames(adapters: Adapter[]): Map<string, ToolName> {
  const table = new Map<string, ToolName>();
  for (const { capabilities } of adapters) {
    for (const tool of TOOLS) {
      for (const name of capabilities.tools[tool].names) {
        const means = [...new Set([...(table.get(name)?.means ?? []), tool])];
        table.set(name, { means, distinctive: /[a-z][A-Z_]/.test(name) });
      }
    }
  }
  return table;
}

/**
 * The harnesses whose tools the texts name most. Text that was written for one harness means something else,
 * such as an API, by a name that another harness happens to use.
 */
export function likelySources(texts: string[], adapters: Adapter[]): Adapter[] {
  const scores = adapters.map((adapter) => {
    const names = [...toolNames([adapter])]
      .filter(([, { distinctive }]) => distinctive)
      .map(([name]) => name);
    return names.reduce(
      (sum, name) => sum + texts.reduce((n, text) => n + text.split(name).length - 1, 0),
      0,
    );
  });
  return adapters.filter((_, index) => scores[index] === Math.max(...scores));
}
