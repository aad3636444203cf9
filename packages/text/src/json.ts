export type Json = Record<string, unknown>;

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** An object, or the one that a string holds as JSON. Anything else has no fields. */
export function asRecord(value: unknown): Json {
  if (typeof value === 'string') return parseObject(value) ?? {};
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}

export function parseObject(text: string): Json | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === 'object' && json !== null && !Array.isArray(json) ? (json as Json) : undefined;
  } catch {
    // The caller decides what text that is not JSON means.
    return undefined;
  }
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
