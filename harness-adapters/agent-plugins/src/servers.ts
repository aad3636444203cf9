import { BUNDLE_PATHS, listVariables, type ServerManifest } from '@omk-skills/adapter-kit/basics';
import { planLaunch } from '@omk-skills/adapter-kit/build';

const RUNNER = `\${PLUGIN_ROOT}/${BUNDLE_PATHS.packRunner}`;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export function refuseServer({ url, headers = {} }: ServerManifest): string | undefined {
  if (!url) return undefined;
  if (listVariables([url, ...Object.values(headers)]).length > 0)
    return 'the format has no variables in a URL or a header';
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  const isSafe =
    parsed?.protocol === 'https:' || (parsed?.protocol === 'http:' && LOOPBACK.test(parsed.hostname));
  return isSafe && !parsed.username && !parsed.hash
    ? undefined
    : 'the format needs an HTTPS URL with no user and no fragment';
}

export function formatServer(server: ServerManifest): object {
  const { type, url, headers, command = '', env = {} } = server;
  if (type !== 'stdio') return { type, url, headers };
  // The format takes a bare command only, and keeps these two variables to itself.
  const forceRunner = /[/\\\s]/.test(command) || 'PLUGIN_ROOT' in env || 'PLUGIN_DATA' in env;
  const launch = planLaunch(server, [RUNNER], { forceRunner });
  return { type, command: launch.command, args: launch.args, env: launch.env };
}
