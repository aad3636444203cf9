// Tells a provider's failures apart, for every harness. An adapter adds only what its own codes mean.

import type { Failure } from './headless.ts';
import { findResetTime } from './reset-time.ts';

/** A limit that lifts by itself. Some providers send these with the status of a refused login. */
const LIMIT_PHRASES = ['rate limit', 'usage limit', 'quota', 'too many requests', 'hit your limit'];

const OUTAGE_PHRASES = [
  'overloaded',
  'high demand',
  'at capacity',
  'internal server error',
  'bad gateway',
  'service unavailable',
  'temporarily unavailable',
  'gateway timeout',
];

const LOGIN_PHRASES = [
  'invalid api key',
  'incorrect api key',
  'authentication error',
  'log in again',
  'sign in again',
];

/** Another number, such as a count of tokens, is no status: one opens the message, or is named as such. */
const STATUS_PATTERNS = [
  /\b(?:status|http|error|code):? \(?([45]\d\d)\b/i,
  /^(?:[\w. ]{1,40}(?:: | \())?([45]\d\d)[ :)]/,
];

/** 501 and 505 say that the request will never be served. */
const isTemporary = (status: number): boolean =>
  status === 408 || status === 429 || (status >= 500 && status !== 501 && status !== 505);

export interface FailureHints {
  /** The HTTP status, where the harness gives it apart from the message. */
  status?: unknown;
  /** What the harness's own code for the error means. */
  kind?: Failure['kind'];
  resetsAt?: number;
}

export function classifyFailure(message: string, hints: FailureHints = {}): Failure {
  const kind = findKind(message, hints);
  const resetsAt = kind === 'rate-limit' ? (hints.resetsAt ?? findResetTime(message, new Date())) : undefined;
  return resetsAt === undefined ? { kind, message } : { kind, message, resetsAt };
}

function findKind(message: string, hints: FailureHints): Failure['kind'] {
  const words = message.toLowerCase().replace(/[_-]/g, ' ');
  const hasAny = (phrases: string[]): boolean => phrases.some((phrase) => words.includes(phrase));
  const status = Number(hints.status) || findStatus(message);
  if (status === 401) return 'login';
  if (hasAny(LIMIT_PHRASES) || isTemporary(status)) return 'rate-limit';
  if (hints.kind) return hints.kind;
  if (hasAny(LOGIN_PHRASES)) return 'login';
  return hasAny(OUTAGE_PHRASES) ? 'rate-limit' : 'other';
}

function findStatus(message: string): number {
  return Number(STATUS_PATTERNS.map((pattern) => pattern.exec(message)?.[1]).find(Boolean) ?? 0);
}
