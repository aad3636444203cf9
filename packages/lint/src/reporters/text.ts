import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { routeTo } from '@omk-skills/project';
import { maskSecrets } from '@omk-skills/text';
import colors from 'picocolors';
import stringWidth from 'string-width';
import { codePoint } from '../model/words.ts';
import { textReader } from '../texts.ts';

const FRAME_WIDTH = 100;

/** For people: each finding with the line that it is about. */
export function reportText(diagnostics: Diagnostic[], cwd: string): string {
  const textOf = textReader();
  let shown = { text: '', lines: [''] };
  return diagnostics
    .map((diagnostic) => {
      const { file, line, column, severity, message, rule, hint, fix } = diagnostic;
      const text = textOf(diagnostic);
      if (text !== shown.text) shown = { text, lines: text.split('\n') };
      const paint = severity === 'error' ? colors.red : colors.yellow;
      const place = colors.bold(`${visible(routeTo(cwd, file))}:${line}:${column}`);
      return [
        `${place} ${paint(severity)} ${visible(message)} ${colors.dim(`(${rule})`)}`,
        ...frame(maskSecrets(shown.lines[line - 1] ?? ''), diagnostic, paint),
        `  ${visible(hint ?? '')}${fix ? colors.dim(' (--fix does this)') : ''}`,
        '\n',
      ].join('\n');
    })
    .join('');
}

function frame(source: string, { line, column }: Diagnostic, paint: (text: string) => string): string[] {
  if (!source.trim()) return [];
  const start = column > FRAME_WIDTH - 20 ? column - FRAME_WIDTH / 2 : 0;
  const lead = visible((start > 0 ? '…' : '') + source.slice(start, column - 1));
  const rest =
    visible(source.slice(column - 1, start + FRAME_WIDTH)) + (source.length > start + FRAME_WIDTH ? '…' : '');
  const gutter = (label: string): string => colors.dim(`  ${label.padStart(String(line).length)} | `);
  const padding = ' '.repeat(measureWidth(lead));
  return [gutter(String(line)) + lead + rest, gutter('') + padding + paint('^')];
}

/** Loading the library costs as much as linting ten skills. */
function measureWidth(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** A file's own control characters must not act on the terminal. */
export function visible(text: string): string {
  return text.replaceAll('\t', '  ').replace(/[\p{Cc}\p{Cf}]/gu, (char) => `<${codePoint(char)}>`);
}
