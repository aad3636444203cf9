import type { Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const COSTLY_INLINES = ['attention', 'labelStartImage', 'labelStartLink', 'labelEnd'];
const DEEP_NESTING = /^(?:[ \t]{0,4}(?:>|[*+-] |\d{1,9}[.)] )){30}.*/gm;

const markdown = unified().use(remarkParse).use(remarkFrontmatter);
const blocks = markdown().data('micromarkExtensions', [{ disable: { null: COSTLY_INLINES } }]);

/**
 * Offsets in the body are those of `text`. `blocksOnly` leaves out emphasis and links, which take quadratic time
 * when they are left open.
 */
export function parseMarkdown(text: string, bodyOffset: number, { blocksOnly = false } = {}): Root {
  // remark sees frontmatter only on the first line, so blank lines before it move behind it.
  const head = text.slice(0, bodyOffset).trimStart().padEnd(bodyOffset, '\n');
  // Quotes and lists that are nested beyond reason would take it minutes.
  const body = text.slice(bodyOffset).replace(DEEP_NESTING, (line) => 'x'.repeat(line.length));
  return (blocksOnly ? blocks : markdown).parse(head + body);
}
