import { findFences } from '@omk-skills/text';
import { CRITERIA_HEADINGS } from '@omk-skills/workflow';
import { readSection } from './sections.ts';

const ITEM = /^([ \t]*)(?:[-*+]|\d+[.)、])[ \t]*(?:\[[ xX]?\][ \t]*)?(?=\S)/;
const TABLE_RULE = /^\|?[\s:|-]+$/;

/** What a plan says must be true in the end: each item of its list, row of its table, or else paragraph. */
export function readCriteria(plan: string): string[] {
  const section = CRITERIA_HEADINGS.map((heading) => readSection(plan, heading)).find(Boolean) ?? '';
  const prose = findFences(section).reduceRight(
    (text, { start, end }) => text.slice(0, start) + text.slice(end),
    section,
  );
  const lines = prose.split('\n').filter((line) => !line.startsWith('#'));
  const found =
    [listItems(lines), tableRows(lines), paragraphs(lines)].find(({ length }) => length > 0) ?? [];
  return [...new Set(found.map((text) => text.replace(/\s+/g, ' ').trim()))];
}

/** What is nested under an item, or runs on from it, is part of it. */
function listItems(lines: string[]): string[] {
  const items: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (const line of lines) {
    const marker = /^\s*(?:\*\*|---|\d+\.\d)/.test(line) ? null : ITEM.exec(line);
    const indent = line.length - line.trimStart().length;
    if (marker && indent <= depth) {
      depth = indent;
      items.push(line.slice(marker[0].length));
    } else if (items.length > 0 && indent > depth) items.push(`${items.pop()} ${line}`);
  }
  return items;
}

function tableRows(lines: string[]): string[] {
  const rows = lines.filter((line) => line.startsWith('|'));
  return rows
    .filter((row, index) => !TABLE_RULE.test(row) && !TABLE_RULE.test(rows[index + 1] ?? 'last'))
    .map((row) => row.trim().replace(/^\||\|$/g, ''));
}

/** A lone word, such as "TBD", states nothing. */
function paragraphs(lines: string[]): string[] {
  return lines
    .join('\n')
    .split(/\n\s*\n/)
    .filter((text) => /\S\s+\S|[\u3040-\ud7ff]{4}/.test(text));
}
