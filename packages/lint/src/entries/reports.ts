// Findings and rules, as text.
export { explain } from '../explain.ts';
export { REPORTERS } from '../reporters/index.ts';
export { countBySeverity } from '../reporters/report.ts';
export { reportText } from '../reporters/text.ts';
export { RULES } from '../rules/index.ts';
