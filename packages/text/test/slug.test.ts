import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slugify } from '../src/slug.ts';

test.each([
  ['Why does the auth token expire early?', 'why-does-the-auth-token'],
  ["Don't break the café’s menu", 'dont-break-the-cafes-menu'],
  ['为什么夜间任务越来越慢？', '为什么夜间任务越来越慢'],
  ['修复ＡＰＩ的登录问题，然后补上所有缺少的测试', '修复-api-的登录问题-然后补'],
  ['ログインのバグを直して', 'ログインのバグを直して'],
  ['로그인 버그 수정', '로그인-버그-수정'],
  ['../../etc/passwd', 'etc-passwd'],
  ['', 'task'],
  ['🎉 ?!', 'task'],
  ['CON', 'con-task'],
  ['com¹', 'com1-task'],
  ['a'.repeat(500), 'a'.repeat(60)],
])('%j becomes %s', (task, slug) => {
  expect(slugify(task)).toBe(slug);
});

test('any text gives one short file name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (task) => {
      const slug = slugify(task);
      expect(slug).toMatch(/^[\p{L}\p{Nd}]+(?:-[\p{L}\p{Nd}]+)*$/u);
      expect(slug.length).toBeLessThanOrEqual(60);
      expect(Buffer.byteLength(slug)).toBeLessThanOrEqual(120);
    }),
    { seed: 7, numRuns: 500 },
  );
});
