import { anyOf, pattern } from '../../patterns.ts';
import type { WeakeningRules } from '../../weakening/rules.ts';
import {
  between,
  CHARACTER,
  DOUBLE_QUOTED,
  EMPTY_BLOCK,
  IF_FALSE,
  NAME,
  SLASH_COMMENTS,
  SPACE,
} from '../../weakening/text/tokens.ts';

const RAW_STRING = between(/R"(?<label>\w{0,16})\(/, pattern`\)\k<label>"`);
const ASSERTION_MACROS = [
  'EXPECT',
  'ASSERT',
  'REQUIRE',
  'CHECK',
  'BOOST_CHECK',
  'BOOST_REQUIRE',
  'BOOST_TEST',
  'TEST_ASSERT',
  'CU_ASSERT',
];

export const weakening: WeakeningRules = {
  language: {
    extensions: ['c', 'cc', 'cpp', 'cxx', 'h', 'hh', 'hpp'],
    syntax: { comments: SLASH_COMMENTS, strings: [RAW_STRING, DOUBLE_QUOTED, CHARACTER] },
    blocks: 'braces',
    testFolders: /(?:^|[/_.-])(?:unit)?tests?[/_.-]/i,
    tests: [
      pattern`\b${['TEST', 'TEST_F', 'TEST_P', 'TYPED_TEST', 'TYPED_TEST_P']}\(${SPACE}(?<name>\w+,${SPACE}\w+)`,
      pattern`\b${['TEST_CASE', 'SCENARIO', 'BOOST_AUTO_TEST_CASE', 'START_TEST']}\(${SPACE}(?<name>"+|\w+)`,
    ],
    assertions: [
      pattern`\b${ASSERTION_MACROS}(?:_${NAME})? ?\(`,
      pattern`\b${['assert', 'ck_assert']}${NAME} ?\(`,
    ],
    failures: [/\b(?:FAIL|ADD_FAILURE)\(/],
    exits: [/\breturn(?: 0)?;/],
    skipped: [
      /\bDISABLED_\w/,
      pattern`\b${['GTEST_SKIP', 'SKIP', 'TEST_IGNORE', 'doctest::skip']}\(`,
      /^#if (?:0|false)\b/,
      IF_FALSE,
    ],
    skippedTags: anyOf('[.', '[!hide', '[!mayfail', '[!shouldfail'),
    expectedFailure: [/\bdoctest::(?:may_fail|should_fail)\(/],
    swallowed: pattern`\bcatch ?\(\.\.\.\) ?${EMPTY_BLOCK}`,
    suppressions: [
      {
        tools: ['clang-tidy'],
        setting: { words: ['CLANG_TIDY'], files: ['CMakeLists.txt'] },
        comments: [/NOLINT(?!END)/],
      },
      { tools: ['cppcheck'], comments: ['cppcheck-suppress'] },
      {
        setting: { words: ['fail-under'], files: ['CMakeLists.txt', 'gcovr.cfg'] },
        comments: ['LCOV_EXCL_LINE', 'LCOV_EXCL_START'],
      },
      { code: [/#pragma (?:GCC|clang) diagnostic ignored/, /#pragma warning ?\( ?disable/] },
    ],
  },
  configs: [
    {
      files: ['CMakeLists.txt', '*.cmake'],
      format: 'lines',
      strict: [
        /^(?:add_test|enable_testing|include ?\(CTest)/i,
        /^(?:gtest|catch|doctest)_(?:discover|add)_tests/i,
        /^add_subdirectory ?\(\S{0,80}test/i,
        /-Werror\b|\/WX\b/,
      ],
      lax: [
        /\b(?:DISABLED|WILL_FAIL) (?:TRUE|ON|1)\b/,
        /BUILD_TEST\w{0,4} (?:"[^"]{0,200}" )?OFF\b/,
        anyOf('-Wno-error', '--gtest_filter', /\bNDEBUG\b/),
      ],
    },
  ],
};
