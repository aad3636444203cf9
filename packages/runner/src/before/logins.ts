// A fallback or a reviewer is first needed hours into the night. Only a real request shows that it will answer then:
// a harness's own status command knows nothing of a key that was revoked, or of another provider.
import { explainLogIn, LOGIN_PROMPT, runPhrases } from '@omk-skills/messages';
import { maskSecrets } from '@omk-skills/text';
import { type Display, oneLine } from '../display.ts';
import { consult } from '../during/consult.ts';
import { nameReviewer, type Reviewer } from '../job.ts';
import { CannotRun, type Request } from '../request.ts';

/** A harness may try a provider that is down again and again, for many minutes. */
const PATIENCE_MINUTES = 2;

/** Refuses unless each answers, or has only hit a limit that lifts by itself. */
export async function assertLoggedIn(
  request: Request,
  others: Reviewer[],
  display: Display,
  signal: AbortSignal,
): Promise<void> {
  const complaints = await Promise.all(others.map((one) => findComplaint(request, one, display, signal)));
  if (signal.aborted) throw new CannotRun(runPhrases(request.language).stoppedEarly);
  if (complaints.some(Boolean)) throw new CannotRun(maskSecrets(complaints.filter(Boolean).join('\n')));
}

async function findComplaint(
  { place, language }: Request,
  other: Reviewer,
  display: Display,
  signal: AbortSignal,
): Promise<string | undefined> {
  const phrases = runPhrases(language);
  const title = nameReviewer(other);
  display.say(phrases.checkingLogin(title));
  const question = { prompt: LOGIN_PROMPT, isAnswer: Boolean };
  const settings = { place, language, idleMinutes: PATIENCE_MINUTES };
  const { failure } = await consult(settings, other, question, () => signal.aborted || undefined);
  if (!failure) return undefined;
  const message = oneLine(failure.message);
  if (failure.kind === 'rate-limit') return void display.say(phrases.limitedAtStart(title, message));
  if (failure.kind === 'other') return phrases.doesNotAnswer(title, message);
  return `${phrases.noLogin(title, message)}\n${explainLogIn(other.harness.headless.logIn, language)}`;
}
