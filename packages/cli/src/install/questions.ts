import type { Hidden } from '@omk-skills/installer';
import { terminalLanguage } from '@omk-skills/messages';

const en = {
  checks: (pack: string): string =>
    `${pack} brings commands, which its workflows run in your project as checks:`,
  inFolder: (folder: string): string => `, in ${folder}`,
  skipped: ({ pack, kind, name, winner }: Hidden): string =>
    `The ${kind === 'skills' ? 'skill' : 'role'} "${name}" of ${pack} is skipped: the one in ${winner} is used instead.`,
  kept: (file: string): string => `You edited ${file}, so it is kept. Pass --force to discard your edit.`,
  changes: (harness: string, count: number, folder: string, packs: string): string =>
    `${harness}: ${count} files change under ${folder}, leaving ${packs || 'no packs'}`,
  trusts: (harness: string, packs: string): string =>
    `${harness}: the packs that came with this project will start to act: ${packs}`,
  goOn: 'Go on? [Y/n] ',
  declined: 'Nothing was changed.',
  whichHarness: (ids: string): string => `No harness was found. Install for which (${ids})? `,
};

const zh: typeof en = {
  checks: (pack) => `${pack} 带有以下命令，它的工作流会在你的项目里运行这些命令作为检查：`,
  inFolder: (folder) => `，在 ${folder} 中`,
  skipped: ({ pack, kind, name, winner }) =>
    `已跳过 ${pack} 的${kind === 'skills' ? '技能' : '角色'}“${name}”，改用 ${winner} 中的那个。`,
  kept: (file) => `你修改过 ${file}，因此予以保留。加上 --force 可放弃你的修改。`,
  changes: (harness, count, folder, packs) =>
    `${harness}：${folder} 下有 ${count} 个文件将改动，${packs ? `之后的技能包为 ${packs}` : '之后不再有技能包'}`,
  trusts: (harness, packs) => `${harness}：项目自带的技能包将开始生效：${packs}`,
  goOn: '是否继续？[Y/n] ',
  declined: '没有做任何改动。',
  whichHarness: (ids) => `没有找到任何编程助手。要为哪一个安装（${ids}）？`,
};

/** The installer's questions, and what it says before them, in the terminal's language. */
export const words = (): typeof en => ({ en, zh })[terminalLanguage(process.env)];

/** A Chinese keyboard may give full-width letters. No answer at all is a no. */
export const isYes = (answer: string | undefined): boolean =>
  answer !== undefined && /^(y|yes|是|是的|好|好的|继续|确认)?$/i.test(answer.normalize('NFKC'));
