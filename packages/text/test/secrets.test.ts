import { expect, test } from 'vitest';
import { maskSecrets } from '../src/index.ts';

test.each(['\n', '\\n'])('a private key is masked whole, with lines joined by %j', (joiner) => {
  const lines = [
    'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7',
    'VJTUt9Us8cKjMzEfYyjiWA4R4/M2bS1GB4t7',
    'Qk3z==',
  ];
  const frame = (word: string) => `-----${word} PRIVATE KEY-----`;
  const text = `Use ${[frame('BEGIN'), ...lines, frame('END')].join(joiner)} to sign.`;
  const masked = maskSecrets(text);
  for (const line of lines) expect(masked).not.toContain(line.slice(0, 4));
  expect(masked).toMatch(/^Use .*to sign\.$/s);
  expect(masked).toHaveLength(text.length);
});

test("a commit's id is no key", () => {
  const text = 'Revert 2e14665a9c1b7d3f08e4a6b5c2d9f01837465abc';
  expect(maskSecrets(text)).toBe(text);
});
