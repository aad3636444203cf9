import { reportGithub } from './github.ts';
import { reportJson } from './json.ts';
import type { Reporter } from './report.ts';
import { reportSarif } from './sarif.ts';
import { reportText } from './text.ts';

export const REPORTERS = {
  text: (diagnostics, { cwd }) => reportText(diagnostics, cwd),
  json: reportJson,
  github: reportGithub,
  sarif: reportSarif,
} satisfies Record<string, Reporter>;
