import type { doubts as english } from '../en/doubts.ts';

export const doubts: typeof english = {
  'test-deleted': '删除了测试',
  'test-skipped': '跳过了测试',
  'test-focused': '只运行指定的测试，其余测试不会运行',
  'expected-failure': '测试被标为预期失败',
  'assertions-removed': '删除了断言',
  'check-changed': '检查的范围变小了',
  suppression: '屏蔽了错误',
};
