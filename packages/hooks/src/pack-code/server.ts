import { expandVariables, type PackCode } from '@omk-skills/bundle';
import spawn from 'cross-spawn';
import { buildEnvironment } from './environment.ts';

/** The server gets this process's input and output, so nothing passes through us. */
export function startServer(server: PackCode['servers'][number], bundleDir: string): void {
  const { name, command = '', args = [], env = {}, cwd } = server;
  const base = buildEnvironment(server, bundleDir, process.cwd());
  const expand = (text: string): string => expandVariables(text, base);
  const own = Object.entries(env).map(([variable, value]) => [variable, expand(value)]);
  const child = spawn(expand(command), args.map(expand), {
    cwd: cwd && expand(cwd),
    env: { ...base, ...Object.fromEntries(own) },
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  child.on('error', ({ message }) => {
    console.error(`omk: the MCP server "${name}" did not start: ${message}`);
    process.exit(1);
  });
  child.on('exit', (exitCode) => process.exit(exitCode ?? 1));
}
