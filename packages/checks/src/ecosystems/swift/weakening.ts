import { pattern } from '../../patterns.ts';
import type { WeakeningRules } from '../../weakening/rules.ts';
import {
  DOUBLE_QUOTED,
  NAME,
  SLASH_COMMENTS,
  STATEMENT_END,
  TRIPLE_QUOTED,
} from '../../weakening/text/tokens.ts';

export const weakening: WeakeningRules = {
  language: {
    extensions: ['swift'],
    syntax: { comments: SLASH_COMMENTS, strings: [TRIPLE_QUOTED, DOUBLE_QUOTED] },
    blocks: 'braces',
    testFiles: [/(?:^|\/)\w*Tests\//],
    tests: [/@Test\b[^{]{0,600}?\bfunc (?<name>\w+)/, /\bfunc (?<!@Test\b[^{]{0,600})(?<name>test\w*)/],
    assertions: [pattern`\b${['XCTAssert', 'XCTUnwrap']}${NAME}\(`, /#(?:expect|require)\(/],
    failures: [/\bXCTFail\(/, /\bIssue\.record\(/],
    exits: [pattern`\breturn${STATEMENT_END}`],
    skipped: [pattern`\bXCTSkip${NAME}\(`, /(?<=[(, ])\.disabled\(/, /#if false\b/],
    expectedFailure: [/\b(?:XCTExpectFailure|withKnownIssue)\b/],
    suppressions: [{ tools: ['swiftlint'], comments: ['swiftlint:disable'] }],
  },
  manifests: ['Package.swift'],
  configs: [{ tools: ['swiftlint'], files: ['.swiftlint.yml'], excludes: ['disabled_rules', 'excluded'] }],
};
