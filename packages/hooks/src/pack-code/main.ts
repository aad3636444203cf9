// runtime/pack-code.cjs, which starts a pack's own servers and hooks. A bundle without any does not have it.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { markSkillsLoaded, readPackCode } from '@omk-skills/bundle';
import { asRecord, asText, parseObject } from '@omk-skills/text';
import { print } from '../print.ts';
import { runHook } from './hook.ts';
import { startServer } from './server.ts';

const bundleDir = dirname(__dirname);
const code = readPackCode(bundleDir);
// Code under `node -e` that finds this file by itself leaves no path before the arguments.
const words = process.argv.slice(process.argv[1]?.endsWith('.cjs') ? 2 : 1);
const [action, which] = words;

const server = action === 'server' && code?.servers.find(({ name }) => name === which);
const hook = action === 'hook' && code?.hooks.find(({ id }) => id === which);
if (server) startServer(server, bundleDir);
else if (code && hook) runHook(hook, code, bundleDir, readFileSync(0, 'utf8'));
else if (code && action === 'loaded') {
  const payload = parseObject(readFileSync(0, 'utf8')) ?? {};
  const skill = asText(asRecord(payload.tool_input).skill).replace(/^.*[:/]/, '');
  markSkillsLoaded({ harness: code.harness, session: asText(payload.session_id) }, [skill]);
} else if (code && action === 'instructions') {
  const additionalContext = code.instructions[Number(which)];
  const nested = { hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext } };
  print(JSON.stringify(code.denial === 'flat' ? { additionalContext } : nested));
} else {
  console.error(
    `omk: no installed pack has "${words.join(' ')}". Restart the harness, or run \`omk-skills doctor\`.`,
  );
  process.exitCode = 1;
}
