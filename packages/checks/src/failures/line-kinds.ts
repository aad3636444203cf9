type Named = Record<string, RegExp>;

/**
 * The lines that a tool prints about a failure. Each pattern is matched from a line's first word. Bound every repeat
 * that may fail, since a line can be megabytes long.
 */
export interface FailurePatterns {
  /** The first line of a failing test's report, or a compiler's error. */
  reports?: Named;
  /** A line that only names a failing test. Most runners report on it further down. */
  mentions?: Named;
  /** Passing tests print these too, so they count for less. */
  errors?: Named;
  /** How a test failed: these tell two failures of one test apart. */
  details?: Named;
  /** A line that is no failure, whatever words it holds. */
  passes?: Named;
}
