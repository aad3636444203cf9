import type { WeakeningRules } from '../../weakening/rules.ts';
import { CHARACTER, DOUBLE_QUOTED, SLASH_COMMENTS } from '../../weakening/text/tokens.ts';

const SOURCES = /\.(?:c|cc|cpp|cxx|h|hh|hpp)$/;
const RAW_STRING = /R"(?<label>\w{0,16})\([\s\S]*?(?:\)\k<label>"|$(?![\s\S]))/;

export const weakening: WeakeningRules = {
  language: {
    sources: SOURCES,
    syntax: { comments: SLASH_COMMENTS, strings: [RAW_STRING, DOUBLE_QUOTED, CHARACTER] },
    blocks: 'braces',
    testFiles: SOURCES,
    testFolders: /(?:^|[/_.-])(?:unit)?tests?[/_.-]/i,
    tests: [
      /\b(?:TYPED_)?TEST(?:_[FP])?\(\s{0,40}(?<name>\w+,\s{0,40}\w+)/,
      /\b(?:TEST_CASE|SCENARIO|BOOST_AUTO_TEST_CASE|START_TEST)\(\s{0,40}(?<name>"+|\w+)/,
    ],
    assertions:
      /\b(?:(?:EXPECT|ASSERT|REQUIRE|CHECK|BOOST_(?:CHECK|REQUIRE|TEST)|TEST_ASSERT|CU_ASSERT)(?:_\w{1,40})?|(?:ck_)?assert\w{0,40}) ?\(/,
    failures: /\b(?:FAIL|ADD_FAILURE)\(/,
    exits: /\breturn(?: 0)?;/,
    skipped: [
      /\bDISABLED_\w|\b(?:GTEST_SKIP|SKIP|TEST_IGNORE|doctest::skip)\(|^#if (?:0|false)\b|\bif ?\((?:false|0)\)/,
    ],
    skippedTags: /\[(?:\.|!hide|!mayfail|!shouldfail)/,
    expectedFailure: [/\bdoctest::(?:may_fail|should_fail)\(/],
    swallowed: /\bcatch ?\(\.\.\.\) ?\{\s{0,200}\}/,
    suppressionComments: /NOLINT(?!END)|cppcheck-suppress|LCOV_EXCL_(?:LINE|START)/,
    suppressions: /#pragma (?:(?:GCC|clang) diagnostic ignored|warning ?\( ?disable)/,
  },
  configs: [
    {
      files: /(?:^|\/)CMakeLists\.txt$|\.cmake$/,
      format: 'lines',
      strict:
        /^(?:add_test|enable_testing|(?:gtest|catch|doctest)_(?:discover|add)_tests|include ?\(CTest|add_subdirectory ?\(\S{0,80}test)|-Werror\b|\/WX\b/i,
      lax: /\b(?:DISABLED|WILL_FAIL) (?:TRUE|ON|1)\b|\b\w{0,40}BUILD_TEST\w{0,4} (?:"[^"]{0,200}" )?OFF\b|-Wno-error|--gtest_filter|\bNDEBUG\b/,
    },
  ],
  tools: {
    test: /^(?:ctest|meson test)\b/,
    lint: /^(?:clang-tidy|cppcheck)\b/,
    build: /^(?:cmake|ninja|g?cc|[gc]\+\+|clang\+*)(?= |$)/,
  },
  laxOptions:
    /(?<=ctest (?:\S+ ){0,9})(?:-(?:[ERL]|LE) \S+|-N)|--(?:exclude|tests)-regex \S+|--gtest_filter=\S+|-DBUILD_TEST\w*=OFF|-Wno-error\S*|-DNDEBUG/,
  strictOptions: /-Werror|--no-tests=error|-fsanitize=\S+/,
};
