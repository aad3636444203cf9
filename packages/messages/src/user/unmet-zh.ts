import type { CheckState, Obstacle, UnmetGate } from '@omk-skills/workflow';
import { shownPath } from '../lists.ts';

const MOST_NAMED = 10;
const DEMANDS = { min: '至少为', max: '至多为', above: '大于', equals: '等于', schema: '符合' };
const REVIEWS = {
  missing: '还没有评审',
  unclear: '的报告没有明确的结论',
  failed: '的报告自称失败，不算批准',
  rejected: '否决了这项工作',
  'was-rejected': '否决了先前的版本，需要重新评审',
  stale: '的批准已过期',
};

/** What a run still lacks, for `omk-skills status`. In English the user reads what the model is told. */
export function obstaclesInChinese(obstacles: Obstacle[]): string[] {
  return [...new Set(obstacles.flatMap((obstacle) => obstacle.hint ?? describe(obstacle)))];
}

function files(paths: string[] = []): string {
  const more = paths.length > MOST_NAMED ? ` 等 ${paths.length} 个文件` : '';
  return paths.slice(0, MOST_NAMED).map(shownPath).join('、') + more;
}

function changed(paths: string[] | undefined): string {
  return paths?.length ? `（此后改动了 ${files(paths)}）` : '';
}

function describeCheck(check: CheckState): string {
  const name = `检查“${check.name}”`;
  if (check.state === 'stale') return `${name}已过期${changed(check.files)}。`;
  if (check.state !== 'failed') return `${name}${check.state === 'passed' ? '是通过的' : '还没有运行'}。`;
  const { timed_out, cause, log } = check.result;
  return `${name}${timed_out ? '超时' : cause ? '无法运行' : '失败'}（${log}）。`;
}

function describe(lack: Obstacle): string | string[] {
  switch (lack.kind) {
    case 'checks-pass':
      return [
        ...(lack.noneFound ? ['没有找到任何检查。请在 omk.config.json 的 "verify" 中列出检查命令。'] : []),
        ...lack.checks.map(describeCheck),
        ...(lack.doubts.length > 0
          ? [`检查被削弱，尚未获得认可：${files([...new Set(lack.doubts.map(({ path }) => path))])}。`]
          : []),
      ];
    case 'checks-fail':
      return `需要有一项先前通过的检查变为失败。${lack.checks.map(describeCheck).join('')}`;
    case 'same-failure':
      return `同样的失败已出现 ${lack.seen} 次，需要 ${lack.needed} 次。`;
    case 'changed':
      if (!lack.forbidden) return '缺少快照，无法得知改动了哪些文件。';
      return [
        ...(lack.forbidden.length > 0 ? [`改动了这一阶段不允许改动的文件：${files(lack.forbidden)}。`] : []),
        ...(lack.lacksSome ? [`还没有改动与 ${lack.rule.some?.join(' 或 ')} 匹配的文件。`] : []),
      ];
    case 'todos-done':
      return `还有待办事项未完成：${lack.open.join('、')}。`;
    case 'artifact':
      return lack.isWritten
        ? `${lack.path} 中这些标题缺失或没有内容：${lack.headings.join('、')}。`
        : `还没有写出 ${lack.path}。`;
    case 'given':
      return `之前的技能没有交来 \`${lack.name}\`。`;
    case 'user-answered':
      return '你还没有回答。';
    case 'user-refused':
      return '只有你拒绝回答时才走这条路。';
    case 'user-chose':
      return lack.stale
        ? `你选择过“${lack.option}”，但需要重新选择${changed(lack.stale)}。`
        : `你还没有选择“${lack.option}”。`;
    case 'role-approved':
      return `${lack.role} ${REVIEWS[lack.state]}${changed(lack.stale)}。`;
    case 'role-answered':
      return `${lack.role} 在这一阶段已报告 ${lack.count} 次，需要 ${lack.needed} 次。`;
    case 'value': {
      const { name, value, wanted } = lack;
      const now = value === undefined ? '还没有设置' : `目前是 ${JSON.stringify(value).slice(0, 60)}`;
      const need =
        wanted.test === 'set' ? '' : `，需要${DEMANDS[wanted.test]} ${JSON.stringify(wanted.bound)}`;
      return `\`${name}\` ${now}${need}。`;
    }
    case 'all-of':
      return obstaclesInChinese(lack.each as UnmetGate[]).join('');
    case 'any-of':
      return `解决其中一项即可：${obstaclesInChinese(lack.each as UnmetGate[]).join('')}`;
    case 'not':
      return `${JSON.stringify(lack.gate).replaceAll('"', '')} 成立时，这条路不通。`;
    case 'unknown':
      return `关卡 ${JSON.stringify(lack.gate)} 需要更新版本的 omk-skills。`;
    case 'cap':
      return `\`${lack.counter}\` 已达到 ${lack.cap} 的上限。`;
    case 'callee':
      return `这一阶段调用的技能还没有返回（运行 ${lack.runId}）。`;
  }
}
