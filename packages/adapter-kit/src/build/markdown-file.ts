import { stringify } from 'yaml';

/** JSON leaves these as they are, but strict YAML parsers refuse them or take them for line breaks. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufffe\uffff]/g;

/** Every text value is quoted and on one line: harnesses drop a skill, silently, over YAML that they misread. */
export function withFrontmatter(frontmatter: Record<string, unknown>, body: string): string {
  const lines = Object.entries(frontmatter)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) =>
      // The same as the library writes, and much sooner, for the keys that every file has.
      typeof value === 'string' && (key === 'name' || key === 'description')
        ? `${key}: ${JSON.stringify(value)}\n`
        : stringify(
            { [key]: value },
            {
              defaultStringType: 'QUOTE_DOUBLE',
              defaultKeyType: 'PLAIN',
              doubleQuotedAsJSON: true,
              lineWidth: 0,
            },
          ),
    );
  const yaml = lines
    .join('')
    .replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `---\n${yaml}---\n${body}`;
}
