// A pack's own MCP servers and instructions.
import { bridge, getProjectFolder } from './bridge.ts';
import type { Harness } from './harness-api.ts';
import { safelyOn } from './safely.ts';

const MCP_CLIENT = '@deepseek-ai/dsh-mcp-client';

/** Each server is one more instance of the harness's own client, which only its loader can import. */
export async function startServers(harness: Harness): Promise<void> {
  const servers = bridge.servers();
  if (servers.length === 0) return;
  const client = await harness.get('loader')?.import(MCP_CLIENT);
  await Promise.all(
    servers.map(({ name, type, ...rest }) =>
      bridge.safely(async () => harness.plugin(client, { serverName: name, transport: type, ...rest })),
    ),
  );
}

export function giveInstructions(harness: Harness): void {
  safelyOn(harness, 'agent/created', ({ agent: { session, ctx } }) => {
    const texts = bridge.instructions({
      cwd: getProjectFolder(harness, session),
      session: session.header.id,
    });
    // A section is a template, and an unknown `{{name}}` fails the turn.
    const text = texts.join('\n\n').replace(/\{(?=\{)/g, '{ ');
    if (text) ctx.get('systemPrompt')?.section({ name: `${bridge.name()}:instructions`, order: 2, text });
  });
}
