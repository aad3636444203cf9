import colors from 'picocolors';
import stringWidth from 'string-width';

/** By the columns that the text takes in a terminal, where a Chinese character takes two. */
export function padToWidth(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - stringWidth(text)));
}

/** Rows in aligned columns, the first as a header. */
export function table(rows: string[][], indent = ''): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const [header = '', ...lines] = rows.map((row) =>
    (indent + row.map((cell, column) => padToWidth(cell, widths[column] ?? 0)).join('  ')).trimEnd(),
  );
  return [colors.dim(header), ...lines].join('\n');
}
