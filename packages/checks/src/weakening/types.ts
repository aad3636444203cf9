/** Without `before` the file was added, and without `after` deleted. A rename is one of each. */
export interface FileTexts {
  path: string;
  before?: string;
  after?: string;
}

/** A doubt that the diff raises: a change after which the checks prove less. */
export interface Weakening {
  path: string;
  kind:
    | 'test-deleted'
    | 'test-skipped'
    | 'test-focused'
    | 'expected-failure'
    | 'assertions-removed'
    | 'check-changed'
    | 'suppression'
    | 'unreadable';
  /** In the file as it is now. What is gone has none, and neither has a command. */
  line?: number;
  /** The offending line or the test's name. Clearances are keyed by it, so other edits must not change it. */
  text: string;
}

export interface ChangedExpectation {
  path: string;
  line: number;
  text: string;
}

export interface DiffFindings {
  doubts: Weakening[];
  changedExpectations: ChangedExpectation[];
}
