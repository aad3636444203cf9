import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { readText } from '@omk-skills/compiler/files';
import { RULES } from './rules/index.ts';

/** Gives the text of the file that a finding is about, reading each file once. */
export function textReader(): (diagnostic: Diagnostic) => string {
  const texts = new Map<string, string>();
  return ({ file, rule }) => {
    if (RULES.get(rule)?.sealed) return '';
    const text = texts.get(file) ?? readText(file, []) ?? '';
    texts.set(file, text);
    return text;
  };
}
