import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { readFrontmatter } from '@omk-skills/compiler/files';
import { setAside } from './keys/set-aside.ts';
import { writeFrontmatter } from './keys/write.ts';

const TOP_LEVEL_KEY = /^["']?([^\s"':#-][^"':]*)["']?\s*:/;
const REQUIRED = ['name', 'description'];

/**
 * Makes an imported file build despite lint's errors in it: a key at fault is set aside, and braces that only
 * look like one of our tags are escaped. Any other error is for the author.
 */
export function fixErrors(text: string, errors: Diagnostic[]): { text: string; messages: string[] } {
  const head = readFrontmatter('', text, []);
  if (!head) return { text, messages: [] };
  const keys: Record<string, unknown> = { ...head.value };
  const lines = text.split('\n');
  const headLines = text.slice(0, head.bodyOffset).split('\n').length - 1;
  const messages: string[] = [];

  // From the end, so that an escape does not move the next error.
  for (const { line, column, message } of errors.toSorted((a, b) => b.line - a.line || b.column - a.column)) {
    const source = lines[line - 1] ?? '';
    if (line <= headLines) {
      const key = lines
        .slice(0, line)
        .map((one) => TOP_LEVEL_KEY.exec(one)?.[1])
        .findLast(Boolean);
      if (key && keys[key] !== undefined && !REQUIRED.includes(key))
        messages.unshift(`${message} ${setAside(keys, key)}`);
    } else if (source.startsWith('{{', column - 1)) {
      lines[line - 1] = `${source.slice(0, column - 1)}\\${source.slice(column - 1)}`;
      messages.unshift(`${message} The braces are kept as text.`);
    }
  }
  return {
    text: writeFrontmatter(text.slice(0, head.bodyOffset), keys) + lines.slice(headLines).join('\n'),
    messages,
  };
}
