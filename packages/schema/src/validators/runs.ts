// All that is in `.omk/` is data from outside, checked where it is read.
import validators from '../../generated/run-validators.cjs';

export function isRun(json: unknown): boolean {
  return validators.state(json);
}

export function isConversation(json: unknown): boolean {
  return validators.conversation(json);
}
