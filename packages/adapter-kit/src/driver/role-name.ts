/** As a model would: under the plugin's name that it was last told. */
export function roleWithPlugin(role: string, context: string): string {
  const mentions = context.match(/[a-z0-9-]+:[a-z0-9-]+(?=` subagent)/g) ?? [];
  return mentions.findLast((name) => name.endsWith(`:${role}`)) ?? `omk:${role}`;
}
