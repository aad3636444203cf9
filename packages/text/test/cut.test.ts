import fc from 'fast-check';
import { expect, it } from 'vitest';
import { keepEnd, keepStart } from '../src/cut.ts';

it('cuts between characters, and keeps all that fits', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', '你', '😀', '𠮷') });
  fc.assert(
    fc.property(texts, fc.integer({ min: 0, max: 25 }), (text, length) => {
      const [start, end] = [keepStart(text, length), keepEnd(text, length)];
      expect([text.startsWith(start), text.endsWith(end)]).toEqual([true, true]);
      for (const part of [start, end]) {
        expect(part.isWellFormed()).toBe(true);
        expect([0, 1]).toContain(Math.min(length, text.length) - part.length);
      }
    }),
    { seed: 1 },
  );
});
