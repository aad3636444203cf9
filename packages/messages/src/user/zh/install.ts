import type { install as english } from '../en/install.ts';

export const install: typeof english = {
  checks: (pack) => `${pack} 带有以下命令，它的工作流会在你的项目里运行这些命令作为检查：`,
  script: (path) => `${path}（技能自带的脚本）`,
  inFolder: (folder) => `，在 ${folder} 中`,
  skipped: ({ pack, kind, name, winner }) =>
    `已跳过 ${pack} 的${kind === 'skills' ? '技能' : '角色'}“${name}”，改用 ${winner} 中的那个。`,
  code: (pack) => `${pack} 带有会以你的权限自行运行的代码：`,
  server: (name) => `MCP 服务器 ${name}：`,
  hook: (event, skill) => `${event} 钩子${skill ? `，在加载技能 ${skill} 之后` : ''}：`,
  allowCode: '是否允许这些代码？[y/N] ',
  codeLeftOut: '这些服务器和钩子未安装，不会运行。如需安装，请加上 --allow-code。',
  outOfScope: (harness, pack, kind) =>
    `${harness} 不接受项目级的${{ servers: ' MCP 服务器', hooks: '钩子', instructions: '指令' }[kind]}，因此 ${pack} 的这部分未安装。如需使用，请用 --scope user 安装。`,
  ownServer: (harness, name) => `${harness}：你已有名为“${name}”的 MCP 服务器，因此继续使用它。`,
  kept: (file) => `你修改过 ${file}，因此予以保留。加上 --force 可放弃你的修改。`,
  changes: (harness, count, folder, packs) =>
    `${harness}：${folder} 下有 ${count} 个文件将改动，${packs ? `之后的技能包为 ${packs}` : '之后不再有技能包'}`,
  trusts: (harness, packs) => `${harness}：项目自带的技能包将开始生效：${packs}`,
  movedTag: ({ pack, tag, from, to }) =>
    `${pack} 的标签 ${tag} 已被移动：从 ${from.slice(0, 7)} 移到了 ${to.slice(0, 7)}。`,
  followTags: (tags) => `是否继续，并跟随 ${tags.join('、')}？[y/N] `,
  staysAtCommit: (pack, scope) =>
    `${pack} 保持不变。如要查看改动并跟随该标签，请在终端中运行 \`omk-skills update ${pack} --scope ${scope}\`（不加 --yes），或用 \`install\` 重新安装它的来源。`,
  invisibleCharacters: (pack) => `${pack} 含有不可见字符，模型能读到，而你看不到：`,
  andMore: (count) => `另有 ${count} 处`,
  removesLock: (file) => `这还会删除已提交的 ${file}。如果团队仍在使用它，可用 \`git restore\` 恢复。`,
  goOn: '是否继续？[Y/n] ',
  declined: '没有做任何改动。',
  whichHarness: (ids) => `没有找到任何编程助手。要为哪一个安装（${ids}）？`,
};
