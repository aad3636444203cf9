import type { gates as english } from '../en/gates.ts';

export const gates: typeof english = {
  comma: '、',
  or: ' 或 ',
  space: '',
  andMore: (named, more) => `${named}，另有 ${more} 个文件`,
  changedSince: (files) => `（此后改动了 ${files}）`,

  noChecks: '没有找到任何检查。请在 omk.config.json 的 "verify" 中列出检查命令。',
  checks: {
    passed: (name) => `检查“${name}”是通过的。`,
    accepted: (name) => `检查“${name}”没有新的失败。`,
    notRun: (name) => `检查“${name}”还没有运行。`,
    stale: (name, since) => `检查“${name}”已过期${since}。`,
    expired: (name, minutes) => `检查“${name}”的结果已超过 ${minutes} 分钟。`,
    failed: (name, log) => `检查“${name}”失败（${log}）。`,
    timedOut: (name, log) => `检查“${name}”超时（${log}）。`,
    couldNotRun: (name, log) => `检查“${name}”无法运行（${log}）。`,
  },
  weakened: (files) => `检查被削弱，尚未获得认可：${files}。`,
  mustFail: '需要有一项先前通过的检查变为失败。',
  sameFailure: (seen, needed) => `同样的失败已出现 ${seen} 次，需要 ${needed} 次。`,

  noSnapshot: '缺少快照，无法得知改动了哪些文件。',
  forbidden: (files) => `改动了这一阶段不允许改动的文件：${files}。`,
  noneChanged: (patterns) => `还没有改动与 ${patterns} 匹配的文件。`,
  openTodos: (ids) => `还有待办事项未完成：${ids}。`,
  notWritten: (path) => `还没有写出 ${path}。`,
  lacksHeadings: (path, headings) => `${path} 中这些标题缺失或没有内容：${headings}。`,
  notGiven: (name) => `之前的技能没有交来 \`${name}\`。`,

  notAnswered: '你还没有回答。',
  notRefused: '只有你拒绝回答时才走这条路。',
  notChosen: (option) => `你还没有选择“${option}”。`,
  chooseAgain: (option, since) => `你选择过“${option}”，但需要重新选择${since}。`,

  reviews: {
    missing: (role) => `${role} 还没有评审`,
    unclear: (role) => `${role} 的报告没有明确的结论`,
    failed: (role) => `${role} 的报告自称失败，不算批准`,
    rejected: (role) => `${role} 否决了这项工作`,
    'was-rejected': (role) => `${role} 否决了先前的版本，需要重新评审`,
    stale: (role) => `${role} 的批准已过期`,
    'task-changed': (role) => `${role} 批准之后任务有了补充，需要重新评审`,
  },
  fullStop: '。',
  tooFewReports: (role, count, needed) => `${role} 在这一阶段已报告 ${count} 次，需要 ${needed} 次。`,

  notSet: (name, demand) => `\`${name}\` 还没有设置${demand}。`,
  wrongValue: (name, value, demand) => `\`${name}\` 目前是 ${value}${demand}。`,
  notMeasured: (field, check) => `检查“${check}”还没有测出 \`${field}\`。`,
  demands: {
    set: () => '',
    min: (bound) => `，需要至少为 ${bound}`,
    max: (bound) => `，需要至多为 ${bound}`,
    above: (bound) => `，需要大于 ${bound}`,
    equals: (bound) => `，需要等于 ${bound}`,
    schema: (bound) => `，需要符合 ${bound}`,
  },

  oneOf: (each) => `解决其中一项即可：${each}`,
  closedWhile: (gate) => `${gate} 成立时，这条路不通。`,
  unknown: (gate) => `关卡 ${gate} 需要更新版本的 omk-skills。`,
  atCap: (counter, cap) => `\`${counter}\` 已达到 ${cap} 的上限。`,
  unheard: '模型还没有收到你对任务的补充。',
  calleeOpen: (runId) => `这一阶段调用的技能还没有返回（运行 ${runId}）。`,
};
