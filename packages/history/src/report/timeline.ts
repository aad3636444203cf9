import { formatDuration, type ReportPhrases } from '@omk-skills/messages';
import type { Moment } from '../work/moments.ts';
import { bare, code, fenced } from './escape.ts';
import type { Report } from './types.ts';

const MOST_DRAWN = 30;
const MOST_SNAPSHOTS = 30;

/** The time since the start. */
export function formatOffset(say: ReportPhrases, { started_at }: Report, at: string): string {
  return `+${formatDuration(say, Math.max(0, Math.round((Date.parse(at) - Date.parse(started_at)) / 1000)))}`;
}

function formatLabel(say: ReportPhrases, { kind, phase = '' }: Moment): string {
  return kind === 'phase' ? bare(phase) : say.moments[kind];
}

export function formatDiagram(say: ReportPhrases, report: Report): string {
  const all = report.timeline.filter(({ kind }) => kind !== 'start');
  const leftOut = Math.max(0, all.length - MOST_DRAWN);
  const drawn = all.toSpliced(MOST_DRAWN / 2, leftOut);
  const lines = drawn.flatMap((moment, index) => [
    ...(leftOut > 0 && index === MOST_DRAWN / 2 ? [`    … : ${say.more(leftOut)}`] : []),
    ...(moment.skill === drawn[index - 1]?.skill ? [] : [`  section ${bare(moment.skill)}`]),
    `    ${formatOffset(say, report, moment.at)} : ${formatLabel(say, moment)}`,
  ]);
  return fenced(['timeline', ...lines].join('\n'), 'mermaid');
}

/** Each snapshot once. Of many, the first, the last on which the checks passed, and the latest. */
export function formatSnapshotTable(say: ReportPhrases, report: Report): string[] {
  const { timeline, run_id } = report;
  const ids = [...new Set(timeline.flatMap(({ snapshot }) => snapshot ?? []))];
  const lastGreen = timeline.findLast(({ kind }) => kind === 'checks-passed')?.snapshot;
  const shown = ids.filter(
    (id, index) => index === 0 || id === lastGreen || index >= ids.length - MOST_SNAPSHOTS,
  );
  const rows = shown.map((id) => {
    const moments = timeline.filter(({ snapshot }) => snapshot === id);
    const labels = new Set(moments.map((moment) => formatLabel(say, moment)));
    return [code(bare(id)), formatOffset(say, report, moments[0]?.at ?? ''), [...labels].join(say.comma)];
  });
  if (ids.length < 2) return [];
  const table = [say.snapshotColumns, ['---', '---', '---'], ...rows].map((row) => `| ${row.join(' | ')} |`);
  return [table.join('\n'), say.howToUndo(code(`omk-skills undo ${run_id} --to SNAPSHOT`))];
}
