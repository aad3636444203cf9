import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { decodeSource, readFrontmatter } from '@omk-skills/compiler/files';
import { ROLE_KEYS, SKILL_KEYS } from '@omk-skills/compiler/syntax';
import { looseSpelling } from '@omk-skills/text';
import type { Document, InputFile } from '../types.ts';
import { quoteDescription } from './run-on-description.ts';

const TRIES_FRONTMATTER = /^\s*[-–—+]{2,}(?![-–—+])\s*(?:\\n)?(?:[\w"'-]+ ?[:=]|[#-])/;
/** A licence header above the frontmatter moves below it. */
const COMMENT_FIRST = /^(?<comment>\s*<!--(?:(?!-->).)*-->\s*\n)(?<head>---\n.*?\n---\n)/s;

export interface Unreadable {
  problem: string;
  line?: number;
}

/** A file without frontmatter is all body. */
export function readDocument({ path, size, read }: InputFile): Document | Unreadable {
  const found: Diagnostic[] = [];
  const text = decodeSource({ file: path, size, read }, found)?.replace(COMMENT_FIRST, '$<head>$<comment>');
  const document =
    text !== undefined && (withHead(path, text, found) ?? withHead(path, quoteDescription(text), []));
  const garbled = found.filter(({ rule }) => rule === 'invalid-byte');
  if (document) return { ...document, garbled };
  const fault = found.find(({ severity }) => severity === 'error');
  if (text !== undefined && !TRIES_FRONTMATTER.test(text))
    return { path, text, keys: {}, bodyOffset: 0, garbled };
  return { problem: [fault?.message, fault?.hint].filter(Boolean).join(' '), line: fault?.line };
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
