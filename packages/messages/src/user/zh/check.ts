import type { check as english } from '../en/check.ts';
import { doubts } from './doubts.ts';

const FETCH_HISTORY = '在 CI 中请获取完整历史：为 actions/checkout 设置 `fetch-depth: 0`。';

export const check: typeof english = {
  running: {
    branch: (command) => `正在运行 ${command}`,
    base: (command) => `在基准上运行：${command}`,
    'new-tests': (command) => `在基准上运行本分支的测试：${command}`,
  },
  comparedWith: (ref, commit) => `与 ${ref} 比较，起点是合并基点 ${commit}。`,
  isAtBase: '本分支没有自己的提交，所以差异中只有尚未提交的改动。',
  otherConfig: 'omk.config.json 与基准上的不同，这里使用的是基准上的版本。',
  noChecks: '没有找到任何检查，无法验证本分支。请在基准分支的 omk.config.json 的 "verify" 中列出检查命令。',
  statuses: {
    passed: '通过',
    failed: '失败',
    'timed-out': '超时',
    'could-not-run': '无法运行',
    waived: '与基准上一样失败，已豁免',
  },
  ages: { new: '新的失败', old: '在基准上也失败', flaky: '不稳定', unknown: '失败' },
  onBase: {
    passed: '它在基准上通过。',
    failed: '它在基准上也失败。',
    'failed-alike': '它在基准上以同样的方式失败。',
    unknown: '它在基准上没有给出结果，因此无法分辨旧的失败和不再运行的测试。',
  },
  passOnBase: (count) => `在旧代码上也能通过、因而不能证明这次改动的新测试（${count}）`,
  doubts: '疑点',
  doubtKinds: doubts,
  changedExpectations: '改动过的预期，请审阅',
  waived: '已豁免',
  unusedWaivers: (names) => `--waive 没有匹配任何疑点或旧的失败：${names}`,
  verdictPassed: '通过：没有未解决的失败或疑点。',
  verdictFailed: (checks, doubts) => `未通过。失败的检查：${checks}。未解决的疑点：${doubts}。`,
  howToWaive: (option) => `如果这些改动是有意的，请加上 ${option}`,
  tryReplay: '要分辨旧的失败和新的失败，请加上 --replay。',
  problems: {
    'no-repository': () => '这个文件夹不在 git 仓库中，没有可以比较的基准。',
    'no-default-branch': () => `没有找到默认分支。请用 --base 指定基准。${FETCH_HISTORY}`,
    'no-such-base': (ref) => `基准 ${ref} 不是这里的提交。请先获取它，或用 --base 另行指定。${FETCH_HISTORY}`,
    'no-merge-base': (ref) => `HEAD 与 ${ref} 没有共同的提交。请用 --base 另行指定。${FETCH_HISTORY}`,
    'base-config-faulty': (problems) => `${problems}\n配置读自基准。请在那里修正，或用 --base 另行指定。`,
    'replay-failed': (cause) =>
      `无法为 --replay 准备基准：${cause}\n请在 omk.config.json 中设置 "worktree.setup"，或去掉 --replay。`,
  },
};
