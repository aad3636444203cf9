import type { doubts as english } from '../en/doubts.ts';

export const doubts: typeof english = {
  'test-deleted': '删除了测试',
  'test-skipped': '跳过了测试',
  'test-focused': '只运行指定的测试，其余测试不会运行',
  'expected-failure': '测试被标为预期失败',
  'assertions-removed': '删除了断言',
  'check-changed': '检查的范围变小了',
  unreadable: '无法读取这处改动，其中可能削弱了检查',
  suppression: '屏蔽了错误',
  'test-not-passed': '先前通过或失败过的测试，现在没有见到它通过',
  'test-side-changed': '测试先前失败，改动了测试一侧的这个文件之后才通过',
  'passed-unchanged': '文件没有改动却由失败变为通过：要么不稳定，要么依赖被 git 忽略的文件',
  'stopped-early': '测试在遇到失败后提前停止，部分测试没有运行',
  'step-hidden': '检查失败了，且未见到其后面的这一部分运行',
  'history-lost': '无法读取它先前的结果',
};
