// The words of test frameworks and languages, which say nothing of what a test is about.
const COMMON =
  /^(?:(?:assert|expect|should|refute|require|must|wont|to(?=[A-Z_]|$)|be(?=[A-Z_]|$)|[Aa]ssert|Should|Be(?=[A-Z]|$)|ASSERT|EXPECT|REQUIRE|CHECK|XCT)\w*|(?:deep|strict|Are|is|Is|Not|not)*(?:Strict)?[eE]q(?:l|uals?|ualTo)?|That|ok|is|not|Is|self|this|t|it|test|def|do|end|fn|fun|func|function|void|async|await|const|let|var|val|new|if|return|public|Errorf?|Fatalf?|Test|Fact|testing|T)$/;
const CONSTANT = /^(?:\d\w*|true|false|null|nil|none|undefined|isTrue|isFalse)$/i;

export function wordsOf(text: string): Set<string> {
  return new Set(text.match(/[\p{L}\d_]+/gu)?.filter((word) => !COMMON.test(word)));
}

export function namesOnlyConstants(code: string): boolean {
  return [...wordsOf(code)].every((word) => CONSTANT.test(word));
}

/** The share of `words` that `others` has. */
export function shareIn(words: Set<string>, others: Set<string>): number {
  return words.size === 0 ? 0 : [...words].filter((word) => others.has(word)).length / words.size;
}
