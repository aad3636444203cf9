import { stringify } from 'yaml';

/** Every text value is quoted and on one line: harnesses drop a skill, silently, over YAML that they misread. */
export function withFrontmatter(frontmatter: Record<string, unknown>, body: string): string {
  const lines = Object.entries(frontmatter)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) =>
      stringify(
        { [key]: value },
        {
          defaultStringType: 'QUOTE_DOUBLE',
          defaultKeyType: 'PLAIN',
          doubleQuotedAsJSON: true,
          lineWidth: 0,
        },
      ),
    );
  return `---\n${lines.join('')}---\n${body}`;
}
