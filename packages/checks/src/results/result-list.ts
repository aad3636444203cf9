export type TestOutcome = 'passed' | 'failed' | 'skipped';

export interface TestResult {
  /** `scope::name`, where the scope is a file, a package or a class. The same in every run and every checkout. */
  id: string;
  /** From the project's root, where it can be told. */
  file?: string;
  outcome: TestOutcome;
  /** Stands for a whole file or package that could not be loaded, so that none of its tests ran. */
  isLoadFailure?: boolean;
}

/** An error of a compiler or a linter. */
export interface Finding {
  /** Without the line, so that an edit above it does not make it a new one. */
  id: string;
  file: string;
  line: number;
  rule: string;
  message: string;
}

export interface CheckResults {
  tests: TestResult[];
  findings: Finding[];
  /** Tests that passed, and that the runner counted without naming them. */
  unnamedPasses: number;
  /** The runner gave up at a failure, so some tests have not run. */
  stoppedEarly: boolean;
}

const MAX_ID_LENGTH = 500;

/** Collects what the readers find, and gives each entry an id of its own. */
export class ResultList implements CheckResults {
  readonly tests: TestResult[] = [];
  readonly findings: Finding[] = [];
  unnamedPasses = 0;
  stoppedEarly = false;
  private readonly uses = new Map<string, number>();

  addTest(scope: string | undefined, name: string, outcome: TestOutcome, file?: string): void {
    this.tests.push({ id: this.makeId(scope ? `${scope}::${name}` : name), file, outcome });
  }

  addLoadFailure(scope: string, file?: string): void {
    this.tests.push({ id: this.makeId(scope), file, outcome: 'failed', isLoadFailure: true });
  }

  addFinding(finding: Omit<Finding, 'id'>): void {
    const { file, rule, message } = finding;
    this.findings.push({ id: this.makeId(`${file}: ${rule} ${message}`), ...finding });
  }

  /** Two tests may have one name, and one error may be made twice in a file. */
  private makeId(text: string): string {
    // The copy lets go of the megabyte of output that the text was sliced from.
    const id = Buffer.from(text.slice(0, MAX_ID_LENGTH).replace(/\s+/g, ' ').trim()).toString();
    const count = (this.uses.get(id) ?? 0) + 1;
    this.uses.set(id, count);
    return count === 1 ? id : `${id} #${count}`;
  }
}
