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
/** Every form has a long run of these, and few texts do. */
const MAY_HOLD_KEY = /[\w+/-]{20}/;
/** Up to its end, or to the end of a text that was cut short. */
const PRIVATE_KEY_BODY = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----)(.*?)(?=-----END|$)/gs;
const STAND_IN = /example|sample|dummy|placeholder|redacted|your[_-]|xxxxx|\*\*\*/i;
const MIN_DISTINCT = 8;
const SHOWN = 4;

let anyForm: RegExp | undefined;

function matchAnyForm(): RegExp {
  const forms = Object.values(FORMS).map(({ source }) => `(${source})`);
  anyForm ??= new RegExp(forms.join('|'), 'g');
  return anyForm;
}

function isStandIn(key: string): boolean {
  return STAND_IN.test(key) || new Set(key.slice(-16)).size < MIN_DISTINCT;
}

export function findSecrets(text: string): { kind: string; offset: number }[] {
  return [...text.matchAll(matchAnyForm())]
    .filter(([found]) => !isStandIn(found))
    .map((match) => ({ kind: KINDS[match.slice(1).findIndex(Boolean)] ?? '', offset: match.index }));
}

/** For text that may be published or logged. Lines and columns stay. */
export function maskSecrets(text: string): string {
  if (!MAY_HOLD_KEY.test(text)) return text;
  return text
    .replace(
      PRIVATE_KEY_BODY,
      (_, opening: string, body: string) => opening + body.replace(/\S{16,}|\S+=/g, hide),
    )
    .replace(matchAnyForm(), (key) => key.slice(0, SHOWN) + hide(key.slice(SHOWN)));
}

function hide(text: string): string {
  return '*'.repeat(text.length);
}

/** A copy of a JSON value, with every string masked. */
export function maskSecretsInJson<Value>(value: Value): Value {
  return JSON.parse(
    JSON.stringify(value, (_, part) => (typeof part === 'string' ? maskSecrets(part) : part)),
  );
}
