import type { Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const markdown = unified().use(remarkParse).use(remarkFrontmatter);

/** remark sees frontmatter only on the first line, so blank lines before it move behind it. Offsets in the body hold. */
export function parseMarkdown(text: string, bodyOffset: number): Root {
  return markdown.parse(
    text.slice(0, bodyOffset).trimStart().padEnd(bodyOffset, '\n') + text.slice(bodyOffset),
  );
}
