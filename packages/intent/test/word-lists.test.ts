import { expect, test } from 'vitest';
import { splitWords } from '../src/words/split.ts';

const files = import.meta.glob(['../src/languages/**/*.ts', '!**/spellings.ts'], { eager: true });

// A phrase with a capital, a hyphen or a spelling that is read as another would never match.
test.each(Object.keys(files))('each phrase of %s is written as it is read', (file) => {
  const lists = Object.values(files[file]).flatMap(Object.values);
  const phrases = lists.flatMap((list) => list.split(/[,\n]/));
  expect(phrases.length).toBeGreaterThan(0);
  const isAsRead = (phrase) => splitWords(phrase).join('') === phrase.replace(/[ ']/g, '');
  expect(phrases.filter((phrase) => !isAsRead(phrase))).toEqual([]);
});
