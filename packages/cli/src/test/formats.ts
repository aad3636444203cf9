import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { REPORTERS } from '@omk-skills/lint/reports';
import { routeTo } from '@omk-skills/project';
import { describeFailure } from '@omk-skills/testing/scenarios';
import colors from 'picocolors';
import { version } from '../../package.json';
import type { CoverageReport } from './coverage.ts';
import type { ScenarioResult } from './play.ts';

interface Format {
  /** Printed as each scenario ends. */
  formatResult(result: ScenarioResult): string;
  formatEnd(results: ScenarioResult[]): string;
  printCoverage(report: CoverageReport): void;
}

const text: Format = {
  formatResult(result) {
    const { file, harness, plan, failure } = result;
    const name = relative('.', file);
    const verdict = failure ? colors.red('FAIL') : colors.green('pass');
    const line = `${verdict} ${harness} ${name} ${colors.dim(plan.description ?? '')}`.trimEnd();
    const details = [formatTold(result), failure && describeFailure(name, failure)].filter(Boolean);
    return details.length > 0 ? `${[line, ...details].join('\n\n')}\n\n` : `${line}\n`;
  },
  formatEnd(results) {
    const failed = countFailures(results);
    return `\n${results.length - failed} passed, ${failed} failed.\n`;
  },
  printCoverage: (report) => process.stdout.write(formatCoverage(report)),
};

/** The text, with an annotation at each failing step. */
const github: Format = {
  formatResult(result) {
    const { file, failure } = result;
    if (!failure) return text.formatResult(result);
    const message = [failure.message, failure.diff].filter(Boolean).join('\n');
    const place = { file, line: failure.at?.line ?? 1, column: 1 };
    return text.formatResult(result) + annotate([{ ...place, rule: 'scenario', severity: 'error', message }]);
  },
  formatEnd: text.formatEnd,
  printCoverage: (report) => process.stdout.write(formatCoverage(report) + annotate(report.gaps)),
};

/** One document, with a suite for each harness. */
const junit: Format = {
  formatResult: () => '',
  formatEnd(results) {
    const suites = [...new Set(results.map(({ harness }) => harness))].flatMap((name) => {
      const own = results.filter(({ harness }) => harness === name);
      return [
        `  <testsuite name="${name}" ${formatCounts(own)}>`,
        ...own.flatMap(formatTestCase),
        '  </testsuite>',
      ];
    });
    const head = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<testsuites name="omk-skills" ${formatCounts(results)}>`,
    ];
    return [...head, ...suites, '</testsuites>', ''].join('\n');
  },
  // JUnit has no place for it.
  printCoverage: (report) => process.stderr.write(formatCoverage(report)),
};

export const FORMATS = { text, github, junit };

function countFailures(results: ScenarioResult[]): number {
  return results.filter(({ failure }) => failure).length;
}

/** Each step that brought the model something, followed by that. */
function formatTold({ told }: ScenarioResult): string {
  const blocks = told.map(({ at, role, text: said }, index) => {
    const before = told[index - 1]?.at;
    const isNewStep = before?.line !== at.line || before.round !== at.round;
    const step = `${String(at.line).padStart(4)} | ${at.source.split('\n')[0]?.trim()}${at.round ? ` (round ${at.round})` : ''}`;
    const lines = [...(role ? [`(to the ${role})`] : []), ...said.split('\n')].map(
      (line) => `     > ${line}`,
    );
    return [...(isNewStep ? [colors.bold(step)] : []), ...lines].join('\n');
  });
  return blocks.join('\n\n');
}

function formatCoverage({ gates, phases, gaps }: CoverageReport): string {
  if (phases.all === 0) return '\nCoverage: there is no workflow under these paths.\n';
  const lines = gaps.map(({ file, line, message }) => `${relative('.', file)}:${line}: ${message}\n`);
  return `\n${lines.join('')}Coverage: ${gates.covered} of ${gates.all} gates, ${phases.covered} of ${phases.all} phases.\n`;
}

function annotate(diagnostics: Diagnostic[]): string {
  return REPORTERS.github(diagnostics, { cwd: process.cwd(), version });
}

function formatCounts(results: ScenarioResult[]): string {
  return `tests="${results.length}" failures="${countFailures(results)}"`;
}

function formatTestCase(result: ScenarioResult): string[] {
  const { file, harness, plan, failure, seconds, told } = result;
  const path = routeTo('.', file);
  const name = escapeXml(plan.description ? `${path}: ${plan.description}` : path);
  const lines = [
    `    <testcase name="${name}" classname="${harness}" file="${escapeXml(path)}" time="${seconds.toFixed(3)}">`,
  ];
  if (failure)
    lines.push(
      `      <failure message="${escapeXml(failure.message)}">${escapeXml(describeFailure(path, failure))}</failure>`,
    );
  if (told.length > 0) lines.push(`      <system-out>${escapeXml(formatTold(result))}</system-out>`);
  return [...lines, '    </testcase>'];
}

/** XML cannot hold most control characters, even escaped. */
function escapeXml(raw: string): string {
  return stripVTControlCharacters(raw)
    .replace(/(?![\t\n])[\p{Cc}\ufffe\uffff]/gu, '')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
