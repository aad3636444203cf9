import { type Adapter, TOOLS, type Tool } from '@omk-skills/adapter-kit/build';

export interface ToolName {
  /** More than one where a harness has a single tool for several jobs. */
  means: Tool[];
  /** The harnesses that have a tool of this name. */
  having: Adapter[];
  /** `AskUserQuestion` can only be a tool. `Read` is also a word. */
  distinctive: boolean;
}

/** The harnesses' own names for their tools. */
export function toolNames(adapters: Adapter[]): Map<string, ToolName> {
  const table = new Map<string, ToolName>();
  for (const adapter of adapters) {
    for (const tool of TOOLS) {
      for (const name of adapter.capabilities.tools[tool].names) {
        const { means = [], having = [] } = table.get(name) ?? {};
        table.set(name, {
          means: [...new Set([...means, tool])],
          having: [...having, adapter],
          distinctive: /[a-z][A-Z_]/.test(name),
        });
      }
    }
  }
  return table;
}
