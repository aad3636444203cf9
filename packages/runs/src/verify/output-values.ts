// Reads the file OMK_OUTPUT, which has the form of GitHub Actions' GITHUB_OUTPUT.
import type { CheckValues } from '@omk-skills/schema';

export interface CheckOutput {
  values?: CheckValues;
  /** The lines that give no value. */
  unreadLines?: string[];
  isOutputTooLarge?: boolean;
}

const ASSIGNMENT = /^\s*([\p{L}\p{N}_.-]+)\s*(=|<<)(.*)$/u;
const DECIMAL = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

/** `name=value` on a line, or `name<<END` followed by lines and `END`. The last value of a name stands. */
export function parseOutput(text: string): CheckOutput {
  const values = new Map<string, CheckValues[string]>();
  const unreadLines: string[] = [];
  const lines = text.split('\n');
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const [, name, operator, rest = ''] = ASSIGNMENT.exec(line) ?? [];
    const end = operator === '<<' ? lines.indexOf(rest.trim(), at + 1) : -1;
    if (name && operator === '=') values.set(name, parseValue(rest.trim()));
    else if (name && end > at) {
      values.set(name, lines.slice(at + 1, end).join('\n'));
      at = end;
    } else if (line.trim()) unreadLines.push(line);
  }
  return {
    ...(values.size > 0 ? { values: Object.fromEntries(values) } : {}),
    ...(unreadLines.length > 0 ? { unreadLines } : {}),
  };
}

function parseValue(text: string): CheckValues[string] {
  if (text === 'true' || text === 'false') return text === 'true';
  return DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) : text;
}
