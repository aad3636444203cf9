import { expect, test } from 'vitest';
import { classifyFailure } from '../src/headless/failures.ts';
import { findResetTime } from '../src/headless/reset-time.ts';

test.each([
  ['We’re currently experiencing high demand, which may cause temporary errors.', {}, 'rate-limit'],
  ['API Error: 502 Something went wrong.', {}, 'rate-limit'],
  ['504 <html>upstream timed out</html>', {}, 'rate-limit'],
  ['unexpected status 503: no healthy upstream', {}, 'rate-limit'],
  ['You have hit your ChatGPT usage limit (plus plan). Try again in ~42 min.', {}, 'rate-limit'],
  ['{"type":"error","error":{"type":"overloaded_error"}}', {}, 'rate-limit'],
  ['Your quota is spent.', { status: 403, kind: 'login' }, 'rate-limit'],
  ['This key may not use that model.', { status: 403, kind: 'login' }, 'login'],
  ['401: see your quota page for a valid key', {}, 'login'],
  ['Your token has expired. Please sign in again.', {}, 'login'],
  ['The prompt has 512 images, and too many tokens.', {}, 'other'],
  ['Cannot read src/500/index.ts', {}, 'other'],
  ['Not implemented', { status: 501 }, 'other'],
  ['402 Insufficient Balance', {}, 'other'],
])('%s %j is %s', (message, hints, kind) => {
  expect(classifyFailure(message, hints).kind).toBe(kind);
});

const NOW = new Date(2027, 0, 1, 14, 0);

test.each([
  ['Try again in ~42 min.', new Date(2027, 0, 1, 14, 42)],
  [
    'Upgrade, or try again in 1 day 2 hours 5 minutes. You have 3 days of trial.',
    new Date(2027, 0, 2, 16, 5),
  ],
  ['Please retry after 1m30s', new Date(2027, 0, 1, 14, 1, 30)],
  ['Try again later, or try again at 3:45 PM.', new Date(2027, 0, 1, 15, 45)],
  ['or try again at Jan 3rd, 2027 12:05 AM.', new Date(2027, 0, 3, 0, 5)],
  ["You've hit your limit · resets 9am (Europe/Paris)", new Date(2027, 0, 2, 9, 0)],
  ['The limit resets at 2027-01-05T10:00:00Z', new Date('2027-01-05T10:00:00Z')],
  ['resets 2pm', undefined],
  ['try again in a moment (127.0.0.1:4462)', undefined],
])('the reset time of "%s"', (message, time) => {
  expect(findResetTime(message, NOW)).toBe(time?.getTime());
});
