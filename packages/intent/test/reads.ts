import { expect, test } from 'vitest';

/** One test for each reply, from pairs of a result and the replies that should give it. */
export function reads(read, ...groups) {
  const cases = groups.flatMap(([result, replies]) => replies.map((reply) => [reply, result]));
  test.each(cases)('%j gives %j', (reply, result) => expect(read(reply)).toEqual(result));
}
