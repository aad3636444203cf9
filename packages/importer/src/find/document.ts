import { isUtf8 } from 'node:buffer';
import { type Diagnostic, ROLE_KEYS, readFrontmatter, SKILL_KEYS } from '@omk-skills/compiler';
import { decodeText, encodingOf, looseSpelling } from '@omk-skills/schema';
import type { Document, InputFile } from '../types.ts';
import { quoteDescription } from './run-on-description.ts';

const MAX_BYTES = 2 * 1024 * 1024;
const TRIES_FRONTMATTER = /^\s*[-–—+]{2,}(?![-–—+])\s*(?:\\n)?(?:[\w"'-]+ ?[:=]|[#-])/;
/** A licence header above the frontmatter moves below it. */
const COMMENT_FIRST = /^(?<comment>\s*<!--(?:(?!-->).)*-->\s*\n)(?<head>---\n.*?\n---\n)/s;

export interface Unreadable {
  problem: string;
  line?: number;
}

/** A file without frontmatter is all body. */
export function readDocument({ path, size, read }: InputFile): Document | Unreadable {
  if (size > MAX_BYTES) return { problem: 'The file is larger than 2 MB.' };
  const bytes = read();
  if (encodingOf(bytes) === 'utf-8' && !isUtf8(bytes))
    return { problem: 'The file is not in UTF-8 or UTF-16. Save it as UTF-8.' };
  const text = decodeText(bytes).replace(COMMENT_FIRST, '$<head>$<comment>');
  if (text.includes('\0')) return { problem: 'The file is not text.' };
  const diagnostics: Diagnostic[] = [];
  const document = withHead(path, text, diagnostics) ?? withHead(path, quoteDescription(text), []);
  if (document) return document;
  const fault = diagnostics.find(({ severity }) => severity === 'error');
  if (!fault || !TRIES_FRONTMATTER.test(text)) return { path, text, keys: {}, bodyOffset: 0 };
  return { problem: [fault.message, fault.hint].filter(Boolean).join(' '), line: fault.line };
}

function withHead(path: string, text: string, diagnostics: Diagnostic[]): Document | undefined {
  const head = readFrontmatter(path, text, diagnostics);
  if (!head) return undefined;
  const respelled = (key: string): string => {
    const known = [...SKILL_KEYS, ...ROLE_KEYS].find((one) => looseSpelling(one) === looseSpelling(key));
    return known && !Object.hasOwn(head.value, known) ? known : key;
  };
  const keys = Object.fromEntries(Object.entries(head.value).map(([key, value]) => [respelled(key), value]));
  return { path, text, keys, bodyOffset: head.bodyOffset };
}
