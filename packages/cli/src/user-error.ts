/** A refusal (exit 1) or wrong usage (exit 2). The message says what happened, where, and what to do. */
export class UserError extends Error {
  readonly exitCode: 1 | 2;

  constructor(message: string, exitCode: 1 | 2 = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}
