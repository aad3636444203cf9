import type { Run } from '@omk-skills/schema';
import { NO_CHECKS } from '../machine/check-gates.ts';

/** What the runtime itself saw, for the final report. */
export function evidenceReport({ evidence, checks, history }: Run): string[] {
  const verdicts = new Map(
    evidence.reports.filter(({ verdict }) => verdict).map((report) => [report.role, report]),
  );
  const waiverCause = (check: string): string => {
    if (check === NO_CHECKS && checks.length === 0) return 'no checks were found';
    return evidence.baseline[check] === false
      ? 'it was failing before the work began'
      : 'it was not run before the work began';
  };
  const lines = [
    ...evidence.checks.map(
      ({ run, exit_code, at, log }) =>
        `- \`${run}\`: ${exit_code === 0 ? 'passed' : `FAILED, exit ${exit_code}`}, ${at} (${log})`,
    ),
    ...[...verdicts.values()].map(({ role, verdict, at }) => `- ${role}: ${verdict}, ${at}`),
    ...history.flatMap(({ chose, at }) => (chose ? `- the user chose "${chose}", ${at}` : [])),
    ...evidence.waivers.map(
      ({ check, at }) => `- WAIVED by the user: ${check} (${waiverCause(check)}), ${at}`,
    ),
  ];
  return lines.length > 0 ? ['Evidence, for your report:', ...lines] : [];
}
