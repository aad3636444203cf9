// The words of a test that say what it is about: all but those of test frameworks and languages.
import { pattern } from '../../patterns.ts';

const KEYWORDS = [
  ...['self', 'this', 'def', 'do', 'end', 'fn', 'fun', 'func', 'function', 'void', 'async', 'await'],
  ...['const', 'let', 'var', 'val', 'new', 'if', 'return', 'public', 'is', 'Is', 'not'],
];
const FRAMEWORK_WORDS = [
  't',
  'T',
  'it',
  'test',
  'Test',
  'testing',
  'Fact',
  'That',
  'ok',
  'Error',
  'Errorf',
  'Fatal',
  'Fatalf',
];
const ASSERTION_PREFIXES = [
  ...['assert', 'expect', 'should', 'refute', 'require', 'must', 'wont', 'Assert', 'Should'],
  ...['ASSERT', 'EXPECT', 'REQUIRE', 'CHECK', 'XCT'],
];
/** `toBe`, `be_nil` */
const MATCHER = /(?:to|be|Be)(?:[A-Z_]\w*)?/;
/** `eq`, `deepStrictEqual`, `isEqualTo` */
const EQUALITY = pattern`${['deep', 'strict', 'Strict', 'Are', 'is', 'Is', 'not', 'Not']}*[eE]q(?:l|uals?|ualTo)?`;
const COMMON = pattern`^${[KEYWORDS, FRAMEWORK_WORDS, pattern`${ASSERTION_PREFIXES}\w*`, MATCHER, EQUALITY]}$`;
const CONSTANT = /^(?:\d\w*|true|false|null|nil|none|undefined|isTrue|isFalse)$/i;

export function listWords(text: string): Set<string> {
  return new Set(text.match(/[\p{L}\d_]+/gu)?.filter((word) => !COMMON.test(word)));
}

export function namesOnlyConstants(code: string): boolean {
  return [...listWords(code)].every((word) => CONSTANT.test(word));
}

/** The share of `words` that `others` has. */
export function measureOverlap(words: Set<string>, others: Set<string>): number {
  return words.size === 0 ? 0 : [...words].filter((word) => others.has(word)).length / words.size;
}
