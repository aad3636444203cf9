/**
 * The commands that are run all day. Each is also bundled into one file with only the code that it can reach, and
 * V8's compiled code for that file is kept.
 */
export const FREQUENT_COMMANDS = ['status', 'report', 'check', 'lint', 'build'] as const;
export type FrequentCommand = (typeof FREQUENT_COMMANDS)[number];
