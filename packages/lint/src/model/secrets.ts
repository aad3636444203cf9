/** Only forms that their issuer has made recognisable. Guessing from a name such as `password` flags every example. */
const FORMS: Record<string, RegExp> = {
  'a private key':
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n){1,20}(?:[\w-]+: .*\s+){0,4}[\w+/]{40,}/,
  'an AWS access key': /\b(?:AKIA|ASIA)[A-Z2-7]{16}\b/,
  'a GitHub token': /\b(?:gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{60,})/,
  'a GitLab token': /\bglpat-[\w-]{20,}/,
  'an Anthropic key': /\bsk-ant-[\w-]{32,}/,
  'an API key': /\bsk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{32,}|[A-Za-z0-9]{32,})/,
  'a Google API key': /\bAIza[\w-]{35}/,
  'a Slack token': /\bxox[abeprs]-\d{6,}-[\w-]{16,}/,
  'a Slack webhook': /hooks\.slack\.com\/services\/T\w{6,}\/B\w{6,}\/\w{20,}/,
  'a Stripe key': /\b[rs]k_live_[A-Za-z0-9]{20,}/,
  'an npm token': /\bnpm_[A-Za-z0-9]{36}\b/,
  'a PyPI token': /\bpypi-AgE[\w-]{50,}/,
  'a Hugging Face token': /\bhf_[A-Za-z0-9]{34,}/,
};
const KINDS = Object.keys(FORMS);
const ANY_FORM = new RegExp(
  Object.values(FORMS)
    .map(({ source }) => `(${source})`)
    .join('|'),
  'g',
);
const STAND_IN = /example|sample|dummy|placeholder|redacted|your[_-]|xxxxx|\*\*\*/i;
const MIN_DISTINCT = 8;
const SHOWN = 4;

function isStandIn(key: string): boolean {
  return STAND_IN.test(key) || new Set(key.slice(-16)).size < MIN_DISTINCT;
}

export function findSecrets(text: string): { kind: string; offset: number }[] {
  return [...text.matchAll(ANY_FORM)]
    .filter(([found]) => !isStandIn(found))
    .map((match) => ({ kind: KINDS[match.slice(1).findIndex(Boolean)] ?? '', offset: match.index }));
}

/** For a line that is shown, since reports end up in logs. Columns stay. */
export function maskSecrets(line: string): string {
  return line.replace(ANY_FORM, (found) => found.slice(0, SHOWN).padEnd(found.length, '*'));
}
