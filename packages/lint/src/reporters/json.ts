import { routeTo } from '@omk-skills/project';
import { countBySeverity, type Reporter } from './report.ts';

export const reportJson: Reporter = (diagnostics, { cwd }) => {
  const findings = diagnostics.map(({ file, line, column, rule, severity, message, hint, fix }) => ({
    file: routeTo(cwd, file),
    line,
    column,
    rule,
    severity,
    message,
    hint,
    fixable: fix !== undefined,
  }));
  return `${JSON.stringify({ format: 1, ...countBySeverity(diagnostics), diagnostics: findings }, null, 2)}\n`;
};
