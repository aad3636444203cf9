import type { Example, ExampleFile } from './example.ts';
import { visible } from './reporters/text.ts';
import type { Rule } from './rule.ts';

/** A rule in markdown, for the terminal and for the rules page. `reported` is what its failing example gives. */
export function explain(rule: Rule, reported: string[] = []): string {
  const { id, severity, buildable, summary, hint, bad, good } = rule;
  const weight = severity === 'warning' ? 'Warning.' : buildable ? 'Error, but a build goes on.' : 'Error.';
  // What both examples share needs showing only once.
  const changed = Object.fromEntries(Object.entries(good).filter(([path, file]) => file !== bad[path]));
  const paragraphs = [
    `### ${id}`,
    `${weight} ${summary} ${hint}`,
    'Fails:',
    show(bad),
    ...(reported.length > 0 ? [reported.map((line) => `> ${line}`).join('\n>\n')] : []),
    'Passes:',
    show(changed),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function show(example: Example): string {
  const describe = (file: ExampleFile): unknown =>
    typeof file === 'object' && 'shown' in file ? file.shown : undefined;
  // Of many files with one description, the first stands for all.
  const distinct = Object.entries(example).filter(
    ([, file], index, all) => !describe(file) || describe(file) !== describe(all[index - 1]?.[1] ?? ''),
  );
  const files = distinct.map(([path, file]) => {
    const text =
      typeof file === 'string'
        ? file.trimEnd()
        : 'link' in file
          ? `(a link to ${file.link})`
          : `(${file.shown})`;
    return `==> ${path}\n${text.split('\n').map(visible).join('\n')}`;
  });
  return `\`\`\`text\n${files.join('\n\n')}\n\`\`\``;
}
