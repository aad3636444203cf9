import type { Environment } from '@omk-skills/project';

/** Two checkouts of one repository. */
export interface Loan {
  /** The top of the user's, and of the new one. */
  from: string;
  to: string;
  /** The folders that git does not track in the user's, from its top. Their parents exist in both. */
  untracked: string[];
}

/**
 * Lets the new checkout use what the user's has installed, and gives the variables that its checks need. They must
 * then load the new checkout's own code, and change nothing in the user's.
 */
export type Lender = (loan: Loan) => Environment;
