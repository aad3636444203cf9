import type { HookCall } from './hook-log.ts';

/** The hooks of one event all start within this long: a harness gives each at most 30 seconds. */
const TOGETHER_MS = 60_000;

/**
 * Whether the plugin's latest call was the first for its event. Two events may look the same, so a call belongs to
 * the oldest recent one that this plugin had not been called for.
 */
export function cameFirst(calls: HookCall[], plugin: string, event: string): boolean {
  let recent: { at: number; plugins: string[] }[] = [];
  let isFirst = true;
  for (const call of calls.filter((one) => one.event === event)) {
    recent = recent.filter(({ at }) => call.at - at < TOGETHER_MS);
    const begun = recent.find(({ plugins }) => !plugins.includes(call.plugin));
    if (begun) begun.plugins.push(call.plugin);
    else recent.push({ at: call.at, plugins: [call.plugin] });
    if (call.plugin === plugin) isFirst = !begun;
  }
  return isFirst;
}

/** The latest call of each plugin whose hook has run since the conversation was last opened. */
export function listRunningPlugins(calls: HookCall[]): HookCall[] {
  const opened = calls.findLast(({ event }) => event === undefined)?.at ?? 0;
  const since = calls.filter(({ at }) => opened - at < TOGETHER_MS);
  return [...new Map(since.map((call) => [call.plugin, call])).values()];
}
