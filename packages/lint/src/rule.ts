import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import type { Example } from './example.ts';
import type { Check } from './model/each.ts';

export interface Rule {
  id: string;
  severity: Diagnostic['severity'];
  /** Marks an error that breaks no harness, so that a build goes on past it. */
  buildable?: true;
  /** Marks a finding about a file that must not be opened, even to show the line. */
  sealed?: true;
  /** What the rule finds, and why that matters. */
  summary: string;
  /** For a finding that brings no hint of its own. */
  hint: string;
  bad: Example;
  good: Example;
  /** Absent where the fault is found while the files are read. */
  check?: Check;
}
