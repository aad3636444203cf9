// A pack's own MCP servers and instructions.
import { bridge, identifyConversation, on } from './bridge.ts';
import type { Harness } from './harness-api.ts';

export function offerPackCode(pi: Harness): void {
  for (const server of bridge.safely(() => bridge.servers()) ?? []) {
    const entry =
      server.type === 'stdio'
        ? { command: server.command, args: server.args, env: keepLiteral(server.env) }
        : { url: server.url, headers: keepLiteral(server.headers) };
    // It throws where another bundle has the name. By default the tools would be reached only from code mode.
    bridge.safely(() => pi.registerMcpServer(server.name, { ...entry, exposure: 'direct' }));
  }

  on(pi, 'before_agent_start', ({ systemPromptOptions: options }, context) => {
    for (const text of bridge.instructions(identifyConversation(context))) {
      const appended = options.appendSystemPrompt ?? '';
      if (!appended.includes(text)) options.appendSystemPrompt = `${appended}\n\n${text}`.trim();
    }
  });
}

/** pi would fill in a `$NAME` again, and run a value that begins with `!`. */
function keepLiteral(values: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, value.replace(/\$|^!/g, '$$$&')]),
  );
}
