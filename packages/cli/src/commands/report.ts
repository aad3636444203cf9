import { readReport, reportMarkdown } from '@omk-skills/history';
import { language, worded } from '../history/speech.ts';

export function report(runId: string | undefined, { json }: { json?: boolean }): void {
  const data = worded(() => readReport(process.cwd(), runId));
  process.stdout.write(json ? `${JSON.stringify(data, null, 2)}\n` : reportMarkdown(data, language));
}
