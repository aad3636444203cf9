import type { history as english } from '../en/history.ts';

export const history: typeof english = {
  problems: {
    'no-runs': ({ root }) => `${root} 中没有任何运行。请在有运行记录的项目里执行此命令。`,
    'no-such-run': ({ runId, root }) => `${root} 中没有运行 ${runId}。\`omk-skills status\` 可以列出运行。`,
    'run-damaged': ({ runId }) => `运行 ${runId} 的文件（位于 .omk/state/runs/）已损坏。`,
    'newer-format': ({ file, format }) =>
      `${file} 的格式是 ${format}，来自更新版本的 omk-skills。文件未被改动，请先升级 omk-skills。`,
    locked: ({ file }) => `${file} 一直被其他 omk 命令锁定，请重试。`,
    'linked-folder': ({ file }) => `${file} 是符号链接，而 omk 只在项目内写入。请把它换成文件夹。`,
    'no-snapshots': ({ runId }) =>
      `无法读取 ${runId} 的快照：它早于快照功能、快照已被删除，或者没有 git。其余内容见 \`omk-skills report\`。`,
    'no-diff': ({ runId }) =>
      `无法使用 git，所以 ${runId} 没有差异可看。\`omk-skills report\` 会列出它改动的文件。`,
    'still-active': ({ runId }) => `${runId} 仍在运行。请先停止它：omk-skills cancel ${runId}`,
    'no-such-snapshot': ({ runId, snapshot }) =>
      `“${snapshot}”不能确定 ${runId} 的某一个快照。\`omk-skills report ${runId}\` 会列出快照。`,
    'worktree-gone': ({ path }) => `工作是在工作树 ${path} 中进行的，它已被删除，没有可撤销的内容。`,
    'other-checkout': ({ runId, path }) =>
      `当前工作区没有任何运行。最近的一次是在 ${path} 中进行的，要撤销它：omk-skills undo ${runId}`,
    'older-worktree': ({ runId, path, snapshot }) =>
      `工作树 ${path} 在运行之前就已存在，无法区分你原先未提交的改动和这次运行的改动。如果仍要回到它的提交：omk-skills undo ${runId} --to ${snapshot}`,
    'undo-unreadable': ({ undoId }) => `.omk/undos/ 中没有 ${undoId} 的可读记录。`,
    'undo-has-no-snapshots': ({ undoId }) => `${undoId} 是一次撤销，只能整体收回。请去掉 --to。`,
  },
  unwritable: (cause) => `无法写入文件（${cause}）。请解决后重新执行此命令。`,
  statuses: { active: '运行中', paused: '已暂停', complete: '已完成', failed: '已失败', cancelled: '已取消' },
  status: {
    labels: {
      task: '任务',
      phase: '阶段',
      paused: '暂停',
      pipeline: '流程',
      todos: '待办',
      tasks: '子任务',
      artifact: '产物',
      next: '下一步',
    },
    none: (root) => `${root} 中没有任何运行。`,
    phase: (phase, iteration, most) => `${phase}，第 ${iteration} 轮，最多 ${most} 轮`,
    paused: (reason, skill) => `${reason}；输入 $${skill} 继续`,
    todos: (done, all) => `共 ${all} 项，已完成 ${done} 项`,
    gated: (phase) => `${phase}，但要先解决：`,
  },
  cancel: {
    nothingOpen: '这个项目没有进行中或暂停的运行，没有取消任何东西。',
    ended: (runId, status) => `${runId} 已经结束：${status}。`,
    done: (runId) => `已取消 ${runId}。模型的下一条 omk 命令会被拒绝，它也不会再被要求继续工作。`,
    already: (runId) => `${runId} 此前已被取消。`,
    howToGoOn: (skill) => `要从中断处继续，请在对话中输入 \`$${skill} 继续\`。`,
  },
  diff: {
    noFiles: (runId) => `${runId} 没有改动任何文件。`,
    worktree: (path) => `工作是在工作树 ${path} 中进行的。`,
    olderWorktree: '它在运行之前就已存在，因此以它的提交为基准，其中可能含有原先就有的改动。',
    partial: '第一个快照晚于运行的开始，更早的改动不在此列。',
    unstored: (path) => `${path} 也有改动，但它超过 1 MB，或内容已不再保存。`,
    shared: (path) => `${path} 在运行之外也被编辑过，差异中包含两者。`,
  },
  undo: {
    heading: (runId, dir, target) => `在 ${dir} 中撤销 ${runId}，回到${target}：`,
    targets: {
      start: (id) => `它开始之时（${id}）`,
      'first-snapshot': (id) => `它的第一个快照（${id}，晚于运行的开始）`,
      snapshot: (id) => `快照 ${id}`,
      undo: (id) => `执行 ${id} 之前`,
    },
    actions: { restore: '还原', recreate: '重建', delete: '删除', leave: '不动' },
    inexact: '按 git 检出的方式写入，换行符可能与原来不同',
    reasons: {
      edited: '此后又被编辑过',
      shared: '在运行的两次改动之间，它在运行之外也被编辑过',
      unseen: '它可能在运行之前就已存在，只是被忽略或未提交',
      ignored: '它现在被忽略，无法得知是谁改动的',
      'not-stored': '无法还原：它超过 1 MB、当时没有 git，或内容已不再保存',
      'in-the-way': '无法还原：它的位置被别的文件占用',
      'no-access': '无法还原：没有权限',
    },
    gitUntouched: 'Git 的暂存区和提交不受影响，被忽略的文件也不受影响。',
    nothingToDo: '没有可以还原的文件。',
    question: '继续吗？[y/N] ',
    declined: '没有做任何改动。',
    needsYes: '没有可供确认的终端，所以没有做任何改动。要继续，请加上 --yes。',
    howToTakeBack: (undoId) => `要收回这次撤销：omk-skills undo ${undoId}`,
    done: (changed, left) => `已还原 ${changed} 个文件${left > 0 ? `，另有 ${left} 个保持不动` : ''}。`,
  },
  clean: {
    nothing: (days) => `没有结束超过 ${days} 天的运行。可以用 --days 指定天数。`,
    removed: (runs, size) => `已删除 ${runs} 次运行，释放 ${size}。规格、计划和笔记均已保留。`,
    wouldRemove: (runs, size) => `将删除 ${runs} 次运行，释放 ${size}。目前没有做任何改动。`,
    holdsPlan: (runId) => `保留了 ${runId}：它记录着一份已获批准、但尚未执行的计划。`,
  },
};
