import type { Dialect, EventOf, HookEvent, Host, ToolEvent } from '@omk-skills/adapter-kit';
import {
  CANCEL_SKILL,
  type Catalog,
  cameFirst,
  type Layer,
  listLayers,
  logCall,
  openCatalog,
  readCalls,
  readCues,
  readLayer,
} from '@omk-skills/bundle';
import { readPrompt } from '@omk-skills/intent';
import { shortHash } from '@omk-skills/project/storage';
import { keepStart } from '@omk-skills/text';
import { refuse } from './commands/target.ts';
import type { Prompt, ReadEvent } from './events/read-event.ts';

// The hooks of several plugins may hear one event. The first answers it, with the skills of them all.

const LONGEST_PROMPT = 1_000_000;
/** Enough to tell a cancel or a start. */
const READ_OF_LONGER_PROMPT = 2000;

type SharedEvent = Exclude<HookEvent, ToolEvent>;

export function claim({ dialect, bundleDir }: Host, event: SharedEvent): boolean {
  const conversation = { harness: dialect.id, session: event.session };
  const own = readLayer(bundleDir);
  // Only what every release reads alike.
  const key = shortHash(`${event.kind} ${'text' in event ? event.text : 'id' in event ? event.id : ''}`);
  return (
    !logCall(conversation, { ...own, event: key }) || cameFirst(readCalls(conversation), own.plugin, key)
  );
}

export function readEvent(host: Host, event: SharedEvent): { catalog: Catalog; read: ReadEvent } {
  const layers = listLayers(host, event);
  return event.kind === 'prompt'
    ? readPromptWith(layers, host.dialect, event)
    : { catalog: openCatalog(layers), read: event };
}

/** Reads a prompt with the skills of these bundles. `plugin:skill` means that plugin's, whoever else has the name. */
export function readPromptWith(
  layers: Layer[],
  dialect: Dialect,
  event: EventOf<'prompt'>,
): { catalog: Catalog; read: Prompt } {
  const findLayer = (name: string): Layer | undefined =>
    layers.find(({ plugin }) => name.startsWith(`${plugin}:`));
  const stripPlugin = (name: string): string => (findLayer(name) ? name.slice(name.indexOf(':') + 1) : name);
  const named = event.loaded.flatMap((name) => findLayer(name) ?? []);
  const catalog = openCatalog([...new Set([...named, ...layers])]);
  const isTooLong = event.text.length > LONGEST_PROMPT;
  const text = isTooLong ? `${keepStart(event.text, READ_OF_LONGER_PROMPT)}…` : event.text;
  const prompt = { ...event, text, loaded: event.loaded.map(stripPlugin) };
  const reading = readPrompt(prompt, {
    keywords: catalog.keywords,
    cues: layers.map(({ dir }) => readCues(dir)).join('\n'),
    markup: dialect.markup,
    slash: (command) => {
      const name = dialect.slash(command);
      return name && stripPlugin(name);
    },
  });
  const starts = reading.command !== undefined && reading.command.skill !== CANCEL_SKILL;
  if (isTooLong && starts) refuse({ kind: 'prompt-too-long' });
  return { catalog, read: { ...prompt, ...reading } };
}
