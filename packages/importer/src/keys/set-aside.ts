/** Keeps a value that the pack cannot use under a key that nothing reads, so that the author still has it. */
export function setAside(keys: Record<string, unknown>, key: string, replacement?: unknown): string {
  let aside = `original-${key}`;
  while (Object.hasOwn(keys, aside)) aside = `original-${aside}`;
  keys[aside] = keys[key];
  keys[key] = replacement;
  return `The original is kept as \`${aside}\`.`;
}
