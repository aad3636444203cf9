// Whether what a lost assertion said is still said in its test: by a merged assertion, a table or a helper.
import { anyOf } from '../../patterns.ts';
import { subtract } from '../text/lists.ts';
import { stripLayout } from '../text/source.ts';
import type { Claim } from './assertions.ts';
import type { Test } from './test-file.ts';
import { listWords } from './words.ts';

/** What a test has that its earlier forms lacked. */
export interface Gain {
  /** The assertions that are exact. */
  claims: Claim[];
  /** Of those, and of all other new lines. */
  words: Set<string>;
  /** It calls something new that is named like an assertion. */
  callsChecker: boolean;
  /** Of the whole test as it is now. */
  allWords: Set<string>;
}

const LITERAL = /"[^"]*"|'[^']*'|`[^`]*`|\b\d[\w.]*/g;
/** `.status`, but not `.toBe(`. */
const PROPERTY = /(?<=\.|->)[A-Za-z]\w*\b(?!\()/g;
/** `parse(`, but not `.parse(`. */
const FUNCTION = /(?<![\w.>:])\w+(?=\()/g;
const CHECKER_CALL = /\b(?:check|verify|ensure|validate|wait|eventually|run_?test|test_?[A-Z_])\w*\(/i;
const WHOLE_COMPARISON = anyOf(/[eE]qual|\beql?\b|_eq!|==/, /Snapshot|snapshot/);
const CONTAINER = /[[{]|napshot/;
const PARTIAL_COMPARISON = anyOf('Containing', 'MatchObject', 'including', 'ANY');
/** These look into a value, and are not its name. */
const INSPECTORS = [
  'len',
  'isinstance',
  'type',
  'typeof',
  'Object',
  'keys',
  'Array',
  'isArray',
  'str',
  'list',
];
/** A word, the start of a matcher that follows its value, or any other sign. */
const TOKEN = /[\p{L}\d_]+|\.(?:must|to_|should|to[A-Z])|\S/gu;
const LOOKS_INTO = ['.', '[', '-', '?', '!', ':'];
const MIN_TELLING_LENGTH = 3;

export function measureGain(now: Test, earlier: Test[], added: Claim[]): Gain {
  const listLines = (tests: Test[]): string[] => tests.flatMap(({ body }) => body.split('\n'));
  const lines = subtract(listLines([now]), listLines(earlier), stripLayout);
  const claims = added.filter(({ isVague }) => !isVague);
  const rows = subtract(
    now.rows,
    earlier.flatMap(({ rows }) => rows),
    ({ key }) => key,
  );
  return {
    claims,
    words: listWords([...lines, ...[...claims, ...rows].map(({ text }) => text)].join(' ')),
    callsChecker: lines.some((line) => CHECKER_CALL.test(line)),
    allWords: listWords(now.body),
  };
}

/** Those of the lost assertions that the gain does not make up for. */
export function findUnsaid(lost: Claim[], gain: Gain): Claim[] {
  if (gain.claims.length === 0 && !gain.callsChecker) return lost;
  const restated = new Set(lost.filter((claim) => isRestated(claim, gain)));
  const mergedSubjects = new Set([...restated].map(findSubject));
  const wholes = gain.claims.filter(comparesWholeValue);
  const wholeSubjects = new Set(wholes.flatMap(listWholeValues));
  // A comparison of the whole value also says which parts it lacks, and how many it has.
  const isInWhole = (claim: Claim): boolean => {
    const subject = findSubject(claim);
    if (subject === undefined || wholes.length === 0) return false;
    const wasInlined = !gain.allWords.has(subject) && mergedSubjects.has(subject);
    return wasInlined || wholeSubjects.has(subject);
  };
  return lost.filter((claim) => !restated.has(claim) && !isInWhole(claim));
}

function isRestated({ text }: Claim, { words, callsChecker }: Gain): boolean {
  const areGained = (some: Set<string>): boolean => [...some].every((word) => words.has(word));
  const values = listWords(text.match(LITERAL)?.join(' ') ?? '');
  const properties = listWords(text.replace(LITERAL, '').match(PROPERTY)?.join(' ') ?? '');
  const functions = listWords(text.replace(LITERAL, '').match(FUNCTION)?.join(' ') ?? '');
  if (!callsChecker && [...functions].some((name) => !words.has(name) && !INSPECTORS.includes(name)))
    return false;
  // A short value, such as 1, may be there by chance.
  if ([...values].some((word) => word.length >= MIN_TELLING_LENGTH)) return areGained(values);
  if (properties.size > 0 && values.size > 0) return areGained(values) && areGained(properties);
  return areGained(listWords(text));
}

function comparesWholeValue({ text }: Claim): boolean {
  return WHOLE_COMPARISON.test(text) && CONTAINER.test(text) && !PARTIAL_COMPARISON.test(text);
}

/** The variable that an assertion looks into: `user` in `expect(user.name)`. A call's result is none. */
function findSubject({ text }: Claim): string | undefined {
  const code = text.replace(LITERAL, '');
  const subject = [...listWords(code)].find((word) => !INSPECTORS.includes(word));
  return subject !== undefined && !code.includes(`${subject}(`) ? subject : undefined;
}

/** The names in an assertion that nothing looks into. */
function listWholeValues({ text }: Claim): string[] {
  const tokens = text.replace(LITERAL, '').match(TOKEN) ?? [];
  return tokens.filter((_, at) => !LOOKS_INTO.includes(tokens[at + 1] ?? ''));
}
