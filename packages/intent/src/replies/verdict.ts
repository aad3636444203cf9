import { findFences, fold } from '@omk-skills/text';
import { HIDDEN, replaceSpans } from '../keywords/spans.ts';
import { pattern } from '../keywords/words.ts';

type Verdict = 'approve' | 'reject';

const LABEL = pattern`(?:^|[.!。] ?)(?:(?:my|final|overall|review|architect|critic|最终|审查|评审|审核) ?)*(?:verdict|结论|裁决|裁定|判定) ?(?:[-:=—–]|is\b:?|$) ?`;
const APPROVE = pattern`^(?:approved?\b|批准|通过|同意)`;
const REJECT = pattern`^(?:reject(?:ed)?\b|request(?:ed)? changes|changes requested|not approved?\b|needs (?:changes|work)|拒绝|驳回|不予?(?:批准|通过|同意)|未通过|需要修改)`;
const HEDGE = pattern`\?|\b(?:reject\w*|if|once|unless|after|pending|provided|assuming|when|but|only|not|conditional\w*|subject to|with (?:changes|conditions))\b|拒绝|驳回|不通过|如果|但|前提|[后吗]`;
const FAILED_CHECK =
  /(?:^|[.;。] ?)(?:my |the )?(?:self[- ]?check|自检)(?: result|结果)?[-:—\s]{0,4}(?:fail|did not pass|失败|[不未]通过)/m;
const COULD_NOT = pattern`(?:\b(?:i|we)(?:'m| am| was| were)? |^|^error: )(?:(?:could|can) ?(?:not|n?'t)|(?:un|not |wasn't )able to|failed to|ha(?:d|ve) no)[ ]
  (?:access|read|open|review|(?:complete|finish|see|find|load) (?:the|my) (?:review|task|files?|diff|plan|code|changes)|verify anything)\b|(?:我|^|抱歉,)(?:无法|未能|没能)(?:读|访问|打开|完成|审查)`;

/** A role's verdict. The last one counts, and one that is hedged or unclear approves nothing. */
export function readVerdict(report: string): Verdict | undefined {
  const verdict = statedVerdict(report);
  return verdict === 'approve' && saysItFailed(report) ? undefined : verdict;
}

export function saysItFailed(report: string): boolean {
  const prose = proseLines(report).map((line) => line.replace(/`[^`]*`|"[^"]*"/g, '').replaceAll('*', ''));
  const lines = fold(report).replaceAll('`', '').split('\n').map(undecorated).filter(Boolean);
  return FAILED_CHECK.test(lines.join('\n')) || prose.some((line) => COULD_NOT().test(line));
}

function statedVerdict(report: string): Verdict | undefined {
  const lines = proseLines(report).map(undecorated).filter(Boolean);
  const last = bareVerdict(lines.at(-1));
  if (last) return last;
  const at = lines.findLastIndex((line) => LABEL().test(line));
  if (at < 0) return bareVerdict(lines[0]);
  // Under a "Verdict" heading the word is on the next line.
  const said = lines[at]?.split(LABEL()).at(-1) || lines[at + 1] || '';
  if (/verdict: ?reject.*verdict: ?approve/.test(lines[at] ?? '')) return undefined;
  if (REJECT().test(said))
    return /^\S+ ?(?:or|[/|]) ?(?:verdict: )?approve/.test(said) ? undefined : 'reject';
  const echoesBoth = [at - 1, at + 1].some((near) =>
    /^(?:or|(?:or )?verdict: ?reject)$/.test(`${lines[near]}`),
  );
  return APPROVE().test(said) && !HEDGE().test(said) && !echoesBoth ? 'approve' : undefined;
}

function bareVerdict(line = ''): Verdict | undefined {
  const isOnly = (word: RegExp): boolean => word.exec(line)?.[0] === line.replace(/[.!。]{1,9}$/, '');
  return isOnly(REJECT()) ? 'reject' : isOnly(APPROVE()) ? 'approve' : undefined;
}

function undecorated(line: string): string {
  // A verdict stands at the end of its line, so the start of a very long one can go.
  const plain = line.slice(-1000).replace(/[*#[\]【】✅❌✔]|\ufe0f/g, '');
  return plain.replace(/[\s_]+/g, ' ').replace(/^[- ]+| $/g, '');
}

/** The lines that are not blank. Code and block quotes are left as placeholders. */
function proseLines(message: string): string[] {
  const text = fold(message);
  return replaceSpans(text, findFences(text), () => HIDDEN)
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => (/^(?: {0,3}>|(?: {4}|\t)(?!\s*(?:[-*]|\d+[.)]) ))/.test(line) ? HIDDEN : line.trimEnd()));
}
