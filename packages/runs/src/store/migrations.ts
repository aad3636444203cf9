import type { Json } from '@omk-skills/text';

/** Of runs and conversations. A new key needs no new format, since a reader keeps those that it does not know. */
export const FORMAT = 2;

/** A state file as oh-my-kimi wrote them, before there was a format version. */
export function isLegacy(json: Json): boolean {
  return json.format === undefined;
}

/** Format 2 only adds keys, all optional. Its number keeps the first release from taking those for damage. */
export function migrated(json: Json): Json {
  return json.format === 1 ? { ...json, format: FORMAT } : json;
}
