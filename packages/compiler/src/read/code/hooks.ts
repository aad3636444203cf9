import { findKeySpelling } from '@omk-skills/adapter-kit/build';
import type { HookManifest } from '@omk-skills/schema';
import { asList, asRecord, isMapping } from '@omk-skills/text';
import type { Complain } from './servers.ts';

/** These ask a model, and run nothing. */
const MODEL_HOOKS: unknown[] = ['prompt', 'agent'];

/** Hooks as Claude Code has them, in a hooks.json, a manifest or a skill's frontmatter. */
export function parseHooks(json: unknown, complain: Complain): HookManifest[] {
  const events = isMapping(json) && 'hooks' in json ? json.hooks : json;
  if (!isMapping(events)) {
    complain('The events must be in an object under `hooks`.');
    return [];
  }
  return Object.entries(events).flatMap(([event, groups]) => {
    if (!/^[A-Z][A-Za-z]+$/.test(event))
      complain(`\`${event}\` is no event of Claude Code, whose hooks a pack has.`, false);
    else if (!Array.isArray(groups)) complain(`\`${event}\` must be a list.`);
    else return groups.flatMap((group) => parseGroup(event, asRecord(group), complain));
    return [];
  });
}

function parseGroup(
  event: string,
  { matcher, hooks }: Record<string, unknown>,
  complain: Complain,
): HookManifest[] {
  if (!Array.isArray(hooks)) complain(`An entry of \`${event}\` has no list of \`hooks\`.`);
  return asList(hooks).flatMap((handler) => {
    if (isHandler(handler)) return [{ event, ...(matcher ? { matcher: String(matcher) } : {}), handler }];
    complain(
      `A hook of \`${event}\` needs a \`type\` and a \`command\` that are text, and any \`timeout\` as a number.`,
    );
    return [];
  });
}

function isHandler(handler: unknown): handler is HookManifest['handler'] {
  const { type, command, args = [], timeout = 0 } = asRecord(handler);
  return (
    typeof type === 'string' &&
    typeof (type === 'command' ? command : (command ?? '')) === 'string' &&
    Array.isArray(args) &&
    args.every((arg) => typeof arg === 'string') &&
    typeof timeout === 'number'
  );
}

export function getSkillHooks(frontmatter: Record<string, unknown>): unknown {
  return frontmatter[findKeySpelling(frontmatter, 'hooks')];
}

/** A skill's commands are taken out of its frontmatter, so that they need the user's yes, and run however it is loaded. */
export function splitSkillHooks(
  json: unknown,
  complain: Complain = () => {},
): { commands: HookManifest[]; frontmatter?: Record<string, object[]> } {
  const hooks = json === undefined || json === null ? [] : parseHooks(json, complain);
  let frontmatter: Record<string, object[]> | undefined;
  for (const { event, matcher, handler } of hooks) {
    if (MODEL_HOOKS.includes(handler.type))
      frontmatter = {
        ...frontmatter,
        [event]: [...(frontmatter?.[event] ?? []), { matcher, hooks: [handler] }],
      };
    else if (handler.type !== 'command')
      complain(`A skill cannot have a hook of the type \`${handler.type}\`.`, false);
  }
  return { commands: hooks.filter(({ handler }) => handler.type === 'command'), frontmatter };
}
