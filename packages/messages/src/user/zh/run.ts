import type { run as english } from '../en/run.ts';

export const run: typeof english = {
  noProgram: (program, title) => `PATH 中没有 \`${program}\`。请安装 ${title}，或把它所在的目录加入 PATH。`,
  notInstalled: (title, command) => `${title} 中尚未安装 omk。请运行 \`${command}\`。`,
  brokenInstall: (title, finding) => `omk 的钩子无法在 ${title} 中运行。${finding}`,
  oldInstall: (folder, command) => `${folder} 中的安装太旧，不支持 \`run\`。请运行 \`${command}\`。`,
  noUsage: (title) => `${title} 不报告用量，无法执行 --max-tokens。请改用 --max-minutes。`,
  tooOldFor: (option, folder, command) => `${folder} 中的安装太旧，不支持 ${option}。请运行 \`${command}\`。`,
  lacksSkill: (title, skill, id) =>
    `${title} 中没有安装 ${skill}，无法接手这项工作。请用 \`omk-skills install --harness ${id}\` 安装它所在的技能包。`,
  checkingLogin: (title) => `正在用一个简短的请求检查 ${title} 的登录状态。`,
  noLogin: (title, message) => `${title} 尚未登录：${message}`,
  doesNotAnswer: (title, message) => `${title} 无法回答一个简短的请求，因此没有开始工作：${message}`,
  limitedAtStart: (title, message) => `${title} 目前不接受请求，无法检查它的登录状态：${message}`,
  cannotCommit: (why) => `这里不能使用 --commit。${why}`,
  noRepository: '项目不在 git 仓库中。',
  midMerge: '有一次合并、变基、拣选或还原尚未完成。请先完成它。',
  sendsCodeTo: (title) => `评审结论由 ${title} 给出。它会收到任务和差异，可以读取项目，但不能做任何改动。`,
  startsNothing:
    "这条提示不会启动任何已安装的工作流，也没有运行在等待回答。请以技能名开头，并用单引号以免 shell 吞掉 $：'$ralph 修复测试'。`omk-skills list` 会列出所有技能。",
  noWorkflow: (skill) => `${skill} 没有工作流，无法判断它何时完成。请在对话中使用它。`,
  nothingToContinue: (skill) =>
    `这个项目没有可以继续的 ${skill} 运行。\`omk-skills status\` 会列出所有运行。`,
  useCancel: '要停止运行，请使用 `omk-skills cancel`。',
  onlyTheUser: '回答必须来自用户，而这里是编程助手的 shell。请在对话中或在你自己的终端里回答。',
  worktreeNeedsCommit: (complaint) => `--worktree 需要一个已有提交的 git 仓库。git 的输出：${complaint}`,
  worktreeFailed: (complaint) => `git 无法创建 worktree：${complaint}`,
  notFromWorktree: (why) => `新的 worktree 路径不同，且只含已提交的内容。在那里：${why}`,
  worktreeNeedsTask: (skill) => `使用 --worktree 时，请给 ${skill} 一个任务或计划文件的路径。`,
  checkoutInUse: (runId) =>
    `${runId} 正在当前工作区运行，两次运行的改动会混在一起。请加上 --worktree，或先停止它：omk-skills cancel ${runId}`,
  notInWorktree: '该运行是在当前工作区开始的，不能移到 worktree。请去掉 --worktree。',
  worktree: (folder, branch) => `工作位于 ${folder}，分支为 ${branch}。`,
  uncommittedLeft: '它从 HEAD 开始，不含你未提交的改动。',
  settingUp: (command) => `正在准备 worktree：${command}`,
  copiedIncluded: (count) => `已复制 .worktreeinclude 列出的 ${count} 个被忽略的文件。`,
  setUpFailed: (command) =>
    `\`${command}\` 在新的 worktree 中失败，因此没有开始工作。要改用其他命令，请在 omk.config.json 中设置 "worktree": { "setup": … }。`,
  toBringHome: '要把工作合入当前工作区：',
  forPowerShell: '这里的命令适用于 PowerShell，不适用于 cmd.exe。',
  repeatExtraArgs: '请再次在 -- 之后加上你的参数。',
  goesOnIn: (folder) => `在 worktree ${folder} 中继续。`,
  granted: (title, grants) => `授予 ${title} 的权限：${grants}`,
  grants: {
    allowList: (alsoCommand, flag) =>
      `可以编辑项目内的文件${alsoCommand ? `并运行 \`${alsoCommand}\`` : ''}、运行 omk 自己的命令（含 \`verify\`）、读取技能的文件。其他非只读命令需要你自己加上 ${flag ?? 'allow 规则'}。`,
    sandbox: (mode) => `可以在它的 ${mode} 沙箱内编辑文件和运行命令。需要你批准的操作一律被拒绝。`,
    'users-sandbox': (mode) => `可以在它的沙箱内编辑文件和运行命令；除非你另有设置，沙箱为 ${mode}。`,
    'users-settings':
      '你的设置所允许的操作：默认可以在项目内编辑文件、运行任何命令，没有沙箱。需要你批准的操作一律被拒绝。',
    everything: '可以用你本人的权限进行任何编辑、运行任何命令，且没有沙箱：它没有更严格的模式。',
  },
  logIn: {
    run: (command) => `请运行 \`${command}\``,
    thenType: (words) => ` 并输入 ${words}`,
    enterKey: (page) => ` 并在 ${page} 页面填入密钥`,
    orSet: (variable) => `，或设置 ${variable}`,
    orSetProvidersKey: '，或设置你的模型提供方的密钥',
    fullStop: '。',
  },
  hooksBlocked: {
    unapproved: (title, program, review, flag) =>
      `${title} 只运行你批准过的钩子。请启动 \`${program}\`，在它给出的审核中批准 omk 的钩子（或输入 ${review}）。在一次性的机器上，可以加上 \`-- ${flag}\`。`,
    untrusted: (title, program, flag) =>
      `在你信任该目录之前，${title} 不会加载项目中安装的 omk。请在该目录运行 \`${program}\` 并选择信任，或加上 \`-- ${flag}\`。`,
    disabled: (title, flag) => `使用 ${flag} 时，${title} 不会加载 omk。请去掉这个参数。`,
    noProjectHooks: (title, id) =>
      `${title} 没有项目级钩子。请再运行 \`omk-skills install --harness ${id}\`。`,
  },
  extraArgs: '你在 -- 之后给出的参数和助手自身的设置同样生效。',
  answered: (runId, option) =>
    `已记为你对 ${runId} 的回答。${option ? `它选择了“${option}”。` : '它没有选中任何选项。'}`,

  task: (number, total) => `任务 ${number}/${total}`,
  iteration: (count, cap) => `第 ${count}/${cap} 轮`,
  todos: (done, all) => `待办 ${done}/${all}`,
  checks: ({ passed, failed, all }) => `检查 ${passed}/${all}${failed > 0 ? `（${failed} 项失败）` : ''}`,
  tokens: (count) => `${count.toLocaleString('zh')} 个 token`,
  conversation: (count) => `开始第 ${count} 个对话。`,
  goesOnWith: (title) => `改在 ${title} 中继续。`,
  givenUp: (title, message) => `不再尝试 ${title}：${message}`,
  cutShort: {
    silent: (minutes) => `${minutes} 分钟内没有任何动静，也没有检查在运行`,
    spinning: (replies) => `模型被连续请求了 ${replies} 次，既没有停止也没有进展`,
  },
  reviewing: (title, role) => `正在请 ${title} 以 ${role} 的身份给出结论。`,
  verdicts: {
    approve: (role) => `${role} 已批准。`,
    reject: (role) => `${role} 驳回了这项工作。`,
  },
  noVerdict: '它的报告末尾没有结论',
  noRole: (role) => `没有安装角色 ${role}`,
  reviewFailed: (message) => `评审失败：${message}`,
  committed: (id, subject) => `已提交 ${id}：${subject}`,
  commitRefused: '提交钩子拒绝了这项工作，已交回模型处理。',
  leftOut: (files) => `以下文件没有提交，因为无法与你自己的改动分开、可能含有密钥或位于另一个仓库：${files}`,
  commits: (count) => `${count} 个提交`,
  tell: {
    nothingOpen: '这个项目没有进行中或暂停的运行，没有补充任何内容。',
    empty: "请用单引号给出要补充的话：omk-skills tell '旧的参数也要保留'。",
    ended: (runId) => `${runId} 已经结束，没有补充任何内容。`,
    several: (runIds) => `有多个运行正在进行：${runIds.join('、')}。请用 --run 指定一个。`,
    onlyTheUser: '只有用户才能补充任务，而这里是编程助手的 shell。请在对话中或在你自己的终端里补充。',
    added: (runId) => `已补充到 ${runId} 的任务中。模型会在下一条 omk 命令或下一次停止时收到。`,
    addedToPaused: (runId, skill) =>
      `已补充到 ${runId} 的任务中。它已暂停，模型会在 \`$${skill} 继续\` 之后收到。`,
  },
  unfinished: '对话已结束，但运行尚未完成。',
  failures: {
    login: (message) => `助手尚未登录：${message}`,
    'rate-limit': (message) => `模型提供方正在限流或暂时不可用：${message}`,
    other: (message) => `对话意外中断：${message}`,
  },
  waiting: (seconds) => `${seconds} 秒后重试。`,

  statuses: {
    active: (skill) => `${skill} 尚未完成。`,
    complete: (skill) => `${skill} 已完成。`,
    failed: (skill) => `${skill} 已结束，但没有成功。`,
    cancelled: (skill) => `${skill} 已取消。`,
    paused: (skill, reason) => `${skill} 已暂停，原因：${reason}。`,
  },
  asks: (skill) => `${skill} 需要你的回答。`,
  options: (options) => `可选：${options.join('、')}。`,
  toAnswer: '请用你自己的话回答：',
  yourAnswer: '你的回答',
  orInConversation: (skill) => `也可以在对话中输入 \`$${skill} 继续\`，然后在那里回答。`,
  toGoOn: '要继续，请运行：',
  notStarted: (title, doctor) =>
    `${title} 没有启动工作流：它出错了，或者没有运行 omk 的钩子。\`${doctor}\` 可以检查安装。`,
  stoppedEarly: '运行尚未开始就已停止。',
  takenOver: '另一个对话接管了这次运行。',
  lost: '运行已丢失：它在 .omk/ 下的文件被删除或已损坏。项目文件保持模型留下的样子。',
  denied: (title) => `${title} 因缺少权限拒绝了以下操作，你可以在 -- 之后授予权限：`,
  spent: (conversations, time) => `${conversations} 个对话 · ${time}`,
  seeReport: (command) => `查看报告：${command}`,
  notifyFailed: (how) => `--notify 命令失败：${how}`,
};
