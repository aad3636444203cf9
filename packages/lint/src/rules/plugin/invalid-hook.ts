import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isMapping } from '@omk-skills/text';
import type { FileLocation, Finding } from '../../model/finding.ts';
import { type EventHooks, eventHooks, isBuildOutput, isForeignHookFile } from '../../model/hooks.ts';
import type { Rule } from '../../rule.ts';
import { pluginWithHook } from './example.ts';

const IN_PLUGIN = /\$\{?(?:[A-Z]+_)?PLUGIN_ROOT\}?"?\/([\w./-]+\.\w+)(?=$|"|\s)/g;
/** Such a command may test for the file, or write it. */
const IS_SCRIPT = /[[>|;&]|\btest /;
const hook = '{ "type": "command", "command": "sh ${CLAUDE_PLUGIN_ROOT}/hooks/stop.sh" }';
const hooked = pluginWithHook('Stop', `{ "hooks": [${hook}] }`);

export const invalidHook: Rule = {
  id: 'invalid-hook',
  severity: 'error',
  buildable: true,
  summary:
    "A plugin's hook cannot run: its file is not JSON or has the wrong shape, or its script is missing or is not executable.",
  hint: 'Write `{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "…" }] }] } }`.',
  bad: hooked,
  good: { ...hooked, 'hooks/stop.sh': 'exit 0\n' },
  *check(project) {
    for (const { json } of project.plugins.hookFiles) {
      if (json.fault) yield json.fault;
      else if (
        !isForeignHookFile(json) &&
        !(isMapping(json.value) && (isMapping(json.value.hooks) || json.value.modules))
      )
        yield { at: json.at('hooks'), message: 'The events must be in an object under `hooks`.' };
    }
    for (const hooks of eventHooks(project)) yield* findFaults(hooks);
  },
};

function* findFaults({ event, entries, dir, json, path }: EventHooks): Generator<Finding> {
  if (!/^[A-Z]/.test(event)) return;
  if (!Array.isArray(entries)) {
    yield { at: json.at(...path), message: `\`${event}\` must be a list.` };
    return;
  }
  for (const [index, entry] of entries.entries()) {
    if (!Array.isArray(entry?.hooks)) {
      yield { at: json.at(...path, index), message: 'This entry has no list of `hooks`, so it is ignored.' };
      continue;
    }
    for (const [inner, one] of entry.hooks.entries()) {
      const at = json.at(...path, index, 'hooks', inner, 'command');
      if (typeof one?.type !== 'string') yield { at, message: 'This hook has no `type`.' };
      else if (one.type !== 'command') continue;
      else if (typeof one.command !== 'string') yield { at, message: 'This hook has no `command`.' };
      else yield* missingScripts([one.command, one.args ?? []].flat().join(' '), dir, at);
    }
  }
}

function* missingScripts(command: string, dir: string, at: FileLocation): Generator<Finding> {
  if (IS_SCRIPT.test(command)) return;
  const [first] = command.matchAll(IN_PLUGIN);
  // What follows the script is its arguments, which may be files that it makes.
  if (!first?.[1] || isBuildOutput(first[1])) return;
  const script = first[1];
  const stats = statSync(join(dir, script), { throwIfNoEntry: false });
  if (!stats) yield { at, message: `There is no file ${script}.`, hint: 'Add it, or fix the path.' };
  else if (first.index <= 1 && !(stats.mode & 0o111) && process.platform !== 'win32')
    yield { at, message: `${script} is not executable.`, hint: `Run \`chmod +x ${script}\`.` };
}
