const NEXT_KEY = /^(?!(?:user|assistant):)[a-z][\w-]*:(?:\s|$)|^---\s*$/;

/**
 * Agent files often follow their description with sample dialogues, unquoted and unindented, which is not YAML.
 * This quotes all of it, up to the next key outside an `<example>`. Every other line keeps its number.
 */
export function quoteDescription(text: string): string {
  const lines = text.split('\n');
  const start = lines.findIndex((line) => /^description:[ \t]+[^\s"'|>]/.test(line));
  if (start < 0) return text;
  let isInExample = false;
  const end = lines.findIndex((line, index) => {
    if (index > start && !isInExample && NEXT_KEY.test(line)) return true;
    const tag = index >= start ? line.match(/<\/?example>/g)?.at(-1) : undefined;
    if (tag) isInExample = tag === '<example>';
    return false;
  });
  if (end < 0) return text;
  const description = lines.slice(start, end).join('\n').slice('description:'.length).trim();
  const quoted = `description: ${JSON.stringify(description)}${'\n'.repeat(end - start - 1)}`;
  return [...lines.slice(0, start), quoted, ...lines.slice(end)].join('\n');
}
