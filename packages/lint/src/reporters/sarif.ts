import { pathToFileURL } from 'node:url';
import { RULES } from '../rules/index.ts';
import { type Reporter, withHint } from './report.ts';
import { repositoryPath } from './repository-path.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

export const reportSarif: Reporter = (diagnostics, { cwd, version }) => {
  const rules = [...RULES.values()].map(({ id, severity, summary, hint }) => ({
    id,
    shortDescription: { text: summary },
    help: { text: hint },
    defaultConfiguration: { level: severity },
  }));
  const results = diagnostics.map((diagnostic) => ({
    ruleId: diagnostic.rule,
    ruleIndex: rules.findIndex(({ id }) => id === diagnostic.rule),
    level: diagnostic.severity,
    message: { text: withHint(diagnostic) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: formatUri(diagnostic.file, cwd) },
          region: { startLine: diagnostic.line, startColumn: diagnostic.column },
        },
      },
    ],
  }));
  const run = {
    tool: { driver: { name: 'omk-skills', version, rules } },
    columnKind: 'utf16CodeUnits',
    results,
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: '2.1.0', runs: [run] }, null, 2)}\n`;
};

function formatUri(file: string, cwd: string): string {
  const path = repositoryPath(file, cwd);
  return /^(?:\.\.\/|\w:)/.test(path)
    ? pathToFileURL(file).href
    : path.split('/').map(encodeURIComponent).join('/');
}
