import { connectRpc, type Json, type Program, type RpcPeer } from '@omk-skills/adapter-kit/driver';

/** Arguments for `codex`. Settings go on the command line, so that the user's config is left as it is. */
export function appServerArguments(project: string, settings: string[] = []): string[] {
  const trust = `projects={${JSON.stringify(project)}={trust_level="trusted"}}`;
  return ['app-server', ...[trust, ...settings].flatMap((setting) => ['-c', setting])];
}

export async function connectAppServer(
  program: Program,
  listen: (method: string, params: Json) => void = () => {},
): Promise<RpcPeer> {
  const rpc = connectRpc(program, listen);
  await rpc.request('initialize', { clientInfo: { name: 'omk-skills', version: '1' } });
  rpc.notify('initialized');
  return rpc;
}
