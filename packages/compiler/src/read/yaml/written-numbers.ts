import type { Path } from './nodes.ts';
import type { Yaml } from './read-yaml.ts';

/** The value at `path`, with text for each number that would be written back otherwise, such as `1.10` or `007`. */
export function keepWrittenNumbers(yaml: Yaml, path: Path, value: unknown): unknown {
  if (typeof value === 'number') {
    const { start, end } = yaml.span(path);
    const written = yaml.text.slice(start, end);
    return Number(written) === value && written !== String(value) ? written : value;
  }
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).map(([key, held]) => [
    key,
    keepWrittenNumbers(yaml, [...path, key], held),
  ]);
  return Array.isArray(value) ? kept.map(([, held]) => held) : Object.fromEntries(kept);
}
