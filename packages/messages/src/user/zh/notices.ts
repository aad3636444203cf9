import { fileList, quotedList } from '../../lists.ts';
import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  causes: {
    idle: () => '闲置太久',
    interrupted: () => '你中断了它',
    asked: () => '你要求停下',
    'goal-blocked': () => '模型把目标标记为受阻',
    'plan-mode': () => '计划模式下无法修改文件，请先退出计划模式',
    'left-by-predecessor': () => '这是 oh-my-kimi 留下的运行',
    stalled: (times) => `模型连续 ${times} 次停下且没有进展`,
    holds: (times) => `当前工具每条提示最多只允许让模型继续 ${times} 次`,
    iterations: (cap) => `已达到 ${cap} 轮的上限`,
    minutes: (minutes) => `${minutes} 分钟的时限已用完`,
    tokens: (tokens) => `${tokens} 个 token 的预算已用完`,
    'no-progress': (times) => `连续 ${times} 个对话没有进展`,
    'no-hooks': () => '编程助手没有运行钩子',
    harness: (error) => `编程助手出错：${JSON.stringify(error)}`,
    'driver-gone': () => '驱动它的 `omk-skills run` 被强行终止了',
    reviewer: (error) => `评审方没有给出结论：${JSON.stringify(error)}`,
    commit: (error) => `git 无法提交：${JSON.stringify(error)}`,
    blocker: (why) => `模型遇到阻碍：${JSON.stringify(why)}`,
    superseded: (skill) => `启动了 ${skill}`,
    unwritable: (remedy) => `命令无法写入状态。${remedy.replace(/\.$/, '')}`,
  },
  paused: (skill, reason, resumeWith) =>
    `${skill} 已暂停，原因：${reason}。输入 \`$${resumeWith} 继续\` 可以恢复。`,
  checks: (skill, commands) => `${skill} 将用这些命令检查结果：${commands}`,
  noChecks: (skill) =>
    `${skill} 没有找到任何检查，结果将无法验证。请在 omk.config.json 的 "verify" 中列出检查命令。`,
  faultyConfig: (faults, skill, commands) =>
    `${faults}\n修正之前，${skill} 沿用原有的检查：${commands || '无'}`,
  carriesOut: (skill, count, path) => `${skill} 将执行 ${path} 中的这 ${count} 项任务：`,
  mayCarryOut: (count, path) => `${path} 中有 ${count} 项未完成的任务。模型会说明你是否要求执行它们：`,
  moreTasks: (count) => `另有 ${count} 项`,
  noTests: '这些命令似乎都不运行测试。请在 omk.config.json 的 "verify" 中列出检查命令。',
  nothingFoundFor: (manifests) => `没有为 ${manifests} 找到任何检查。`,
  notInstalled: (tools) => `以下工具已配置但未安装，因此不会运行：${tools}。`,
  sandboxed: (root) =>
    `从子目录启动时，沙箱可能不允许写入项目根目录。请在 ${root} 启动对话，信任该目录并允许写入，然后重新输入命令。`,
  diskFull: (root) => `${root} 所在的磁盘已满。请释放一些空间后重试。`,
  homeAsProject: (root) =>
    `${root} 包含你的主目录，其中有密钥和设置，因此不能在这里启动工作流。请在项目自己的目录或一个新目录中打开对话。`,
  sharesCheckout: (skill, runId) =>
    `${skill} 也在当前工作区运行（${runId}）。两者同时工作时无法分清改动属于谁，\`undo\` 不会动这些文件。请改用 git worktree，或输入 \`$cancel ${runId}\` 停止它。`,
  notCovered: (count, examples) =>
    `快照未包含 ${count} 个未提交的文件（${examples}），因为它们太大或太多。\`undo\` 无法还原这些文件，也没有它们的差异。请提交或忽略它们。`,
  cannotWrite: (root, code) => `omk 无法写入 ${root}/.omk（${code}）。请把该目录设为可写。`,
  inUse: (file) => `${file} 正被其他程序（如编辑器或杀毒软件）占用。请在那里关闭它，然后重试。`,
  failed: (cause) => `没有启动或改动任何内容，原因：${cause}`,
  typeAnswer: '自己输入……',
  whatToType: (options) => `你的回复没有选中任何选项。要选择，请只输入 ${quotedList(options, ' 或 ')}。`,
  waived: (names) => `已豁免：${fileList(names)}。`,
  nothingWaived: (waivable) =>
    waivable.length > 0
      ? `没有豁免任何内容。请只输入 \`豁免\` 和以下之一：${fileList(waivable)}。`
      : '没有豁免任何内容：现在没有可以豁免的项。',
  activeElsewhere: (skill, runId) =>
    `${skill} 正在另一个对话中运行。输入 \`$${skill} 继续\` 可以把它转到这里，输入 \`$cancel ${runId}\` 可以停止它。`,
  lost: (skill, task) =>
    `.omk/ 已被删除（例如 \`git clean -fdx\`），${skill} 的运行已丢失。要重新开始，请输入：$${skill} ${task}`,
  damaged: (file, keptAs) => `${file} 已损坏，原文件保存为 ${keptAs}。`,
};
