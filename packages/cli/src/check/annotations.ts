// The result of `check` as marks on a pull request's lines: GitHub's workflow commands, and SARIF.
import type { BranchReport, CheckReport } from '@omk-skills/checks/branch';
import { checkPhrases } from '@omk-skills/messages';
import { version } from '../../package.json';
import { language } from '../history/speech.ts';
import {
  describeCheck,
  describeDoubt,
  formatEvidence,
  isFailing,
  listNotes,
  type Style,
  TEXT,
} from './evidence.ts';

interface Annotation {
  rule: string;
  /** A note is about something waived, or fails nothing. */
  level: 'error' | 'note';
  message: string;
  /** From the repository's top. */
  file?: string;
  line?: number;
}

const SARIF_SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const PLAIN: Style = { ...TEXT, alarm: String };
const say = checkPhrases(language);

function listAnnotations(report: BranchReport): Annotation[] {
  const annotations: Annotation[] = [
    ...report.checks.flatMap(annotateCheck),
    ...report.doubts.map(
      (doubt): Annotation => ({
        rule: doubt.kind,
        level: doubt.is_waived ? 'note' : 'error',
        message: describeDoubt(doubt, PLAIN.code),
        file: doubt.path.startsWith('check:') ? undefined : doubt.path,
        line: doubt.line,
      }),
    ),
    ...listNotes(report, PLAIN.code).map(
      (message): Annotation => ({
        rule: 'note',
        level: message === say.noChecks ? 'error' : 'note',
        message,
      }),
    ),
  ];
  return annotations.map((one) => ({ ...one, file: one.file && report.prefix + one.file }));
}

function annotateCheck(check: CheckReport): Annotation[] {
  const named = check.failures.map(
    ({ id, age, file, line, is_waived }): Annotation => ({
      rule: 'check-failed',
      level: is_waived ? 'note' : 'error',
      message: `${check.name}: ${say.ages[age]}: ${id}`,
      file,
      line,
    }),
  );
  if (named.length > 0 || !isFailing(check)) return named;
  return [
    { rule: 'check-failed', level: 'error', message: `${describeCheck(check, PLAIN)}\n${check.excerpt}` },
  ];
}

/** The annotations, and then the evidence for the job's log. */
export function formatForGithub(report: BranchReport): string {
  const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
  const commands = listAnnotations(report).map(({ rule, level, message, file, line = 1 }) => {
    const place = file ? `file=${escapeData(file).replace(/[:,]/g, encodeURIComponent)},line=${line},` : '';
    return `::${level === 'note' ? 'notice' : level} ${place}title=${rule}::${escapeData(message)}\n`;
  });
  // The runner obeys a command anywhere in a line, and a check's output may hold one.
  const token = crypto.randomUUID();
  return `${commands.join('')}::stop-commands::${token}\n${formatEvidence(report, TEXT)}::${token}::\n`;
}

export function formatSarif(report: BranchReport): string {
  const annotations = listAnnotations(report).filter(
    ({ rule, level }) => rule !== 'note' || level === 'error',
  );
  const rules = [...new Set(annotations.map(({ rule }) => rule))].map((id) => ({ id }));
  // GitHub refuses a result that has no location, so one about a whole check stands on the config.
  const results = annotations.map(
    ({ rule, level, message, file = `${report.prefix}omk.config.json`, line = 1 }) => ({
      ruleId: rule,
      level,
      message: { text: message },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/') },
            region: { startLine: line },
          },
        },
      ],
    }),
  );
  const run = { tool: { driver: { name: 'omk-skills', version, rules } }, results };
  return `${JSON.stringify({ $schema: SARIF_SCHEMA, version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
