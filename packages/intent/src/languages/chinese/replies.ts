export const reply = {
  picks: '选, 选择, 选项, 我选, 我要, 用, 使用, 让, 推荐, 默认',
  hedges: '但, 如果',
  questionMarks: '吗, 什么时候, 为什么, 怎么, 可以么, 行么, 好么, 对么, 做么',

  first: '第一个, 第一项, 第1个, 第1项, 选a',
  second: '第二个, 第二项, 第2个, 第2项, 选b',
  third: '第三个, 第三项, 第3个, 第3项, 选c',
  fourth: '第四个, 第四项, 第4个, 第4项, 选d',
  fifth: '第五个, 第五项, 第5个, 第5项, 选e',
  sixth: '第六个, 第六项, 第6个, 第6项, 选f',

  resumes: '继续',
  continues: '恢复, 接着',
  continueFillers: '请, 好, 好的, 执行, 运行, 工作, 任务, 做, 干, 来, 吧',

  status: '状态, 进度',
  help: '帮助, 用法',

  evasions: `
    随便, 随便你, 隨便, 随意, 随你, 你决定, 你来决定, 你定, 你来定, 看着办, 你看着办, 你说了算, 无所谓, 都行, 都可以
    不知道, 不清楚, 呵呵, 哈哈, 嗯嗯
    他妈, 他妈的, 妈的, 卧槽, 我操, 我靠, 我草, 傻逼, 傻b, 操, 靠, 草, 滚, 烦死
  `,
  evasionFillers: '吧, 啊, 了, 呀, 啦, 呗, 哈',

  shortAnswers: '是, 否, 对, 不, 要, 有, 无, 没, 好, 行, 能, 一, 二, 三, 四, 五',
};

export const waiver = {
  verbs: '豁免, 推翻',
  everyCheck: '检查, 全部, 所有, 验证',
  fillers:
    '请, 我, 我们, 就, 那就, 可以, 好, 好的, 同意, 谢谢, 这个, 文件, 意见, 以及, 和, 与, 及, 把, 都, 掉, 的, 吧, 了, 啊',
  reasons: '因为, 本来就, 它本来就',
  conditions: '但, 如果, 除',
};

export const verdict = {
  labels: '结论, 裁决, 裁定, 判定',
  labelPrefixes: '最终, 审查, 评审, 审核',
  approvals: '批准, 通过, 同意',
  rejections: '拒绝, 驳回, 不批准, 不通过, 不同意, 不予批准, 不予通过, 不予同意, 未通过, 需要修改',
  hedges: '拒绝, 驳回, 不通过, 如果, 但, 前提, 后, 吗',
  alternatives: '或',

  selfChecks: '自检, 自检结果',
  failures: '失败, 不通过, 未通过',

  speakers: '我',
  inabilities: '无法, 未能, 没能',
  duties: '读, 访问, 打开, 完成, 审查',
  apologies: '抱歉',
};
