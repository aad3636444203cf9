import { anyOf, pattern } from '../../patterns.ts';
import type { WeakeningRules } from '../../weakening/rules.ts';
import {
  CHARACTER,
  DOUBLE_QUOTED,
  EMPTY_BLOCK,
  IF_FALSE,
  NAME,
  SLASH_COMMENTS,
  SUBJECT,
  TRIPLE_QUOTED,
} from '../../weakening/text/tokens.ts';

const VERBATIM_STRING = /@\$?"[^"]*(?:""[^"]*)*"?/;
const TEST_ATTRIBUTES = [
  'Fact',
  'Theory',
  'SkippableFact',
  'SkippableTheory',
  'Test',
  'TestCase',
  'TestCaseSource',
  'TestMethod',
  'DataTestMethod',
];
const IN_AN_ATTRIBUTE = /(?<=\[[^\]\n]{0,200})/;
/** `[A` or `[Test, A` */
const ATTRIBUTE_START = /\[(?:\w{1,20}, ?)?/;
const CATCH_ALL = /\bcatch(?: ?\(Exception(?: \w{1,20})?\))?\s{0,80}/;

export const weakening: WeakeningRules = {
  language: {
    extensions: ['cs'],
    syntax: { comments: SLASH_COMMENTS, strings: [VERBATIM_STRING, TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER] },
    blocks: 'braces',
    testFolders: /[tT]ests?(?:\/|\.cs$)/,
    tests: [pattern`\[${TEST_ATTRIBUTES}\b[^;]{0,1500}?\b${['void', 'Task', 'ValueTask']} (?<name>\w+)`],
    rows: /(?<=\[)(?:InlineData|TestCase|DataRow)\(/,
    assertions: [
      pattern`\b\w{0,20}Assert\.(?!${['Pass', 'Ignore', 'Inconclusive', 'Skip', 'Fail']})\w`,
      pattern`${SUBJECT}\.${[/Should\w{0,30}/, 'Verify']}[(<]`,
    ],
    failures: [/\bAssert\.Fail\(/],
    exits: [/\breturn(?: Task\.CompletedTask)?;/, /\bAssert\.Pass\(/],
    skipped: [
      pattern`\b${['Skip', 'Ignore']} ?=${IN_AN_ATTRIBUTE}`,
      pattern`${ATTRIBUTE_START}${['Ignore', 'Explicit']}\b`,
      pattern`\b${['Assert.Ignore', 'Assert.Inconclusive', 'Assert.Skip', 'Skip.If']}${NAME}\(`,
      /#if false\b/,
      IF_FALSE,
    ],
    expectedFailure: [/\[ExpectedException\b/],
    swallowed: pattern`${CATCH_ALL}${EMPTY_BLOCK}`,
    suppressions: [
      {
        comments: ['ReSharper disable', 'NOSONAR'],
        code: [
          anyOf('#pragma warning disable', '#nullable disable'),
          pattern`\[(?:assembly: ?)?(?:[\w.]{1,40}\.)?${['SuppressMessage', 'ExcludeFromCodeCoverage']}`,
        ],
      },
    ],
  },
  manifests: ['*.csproj', '*.fsproj'],
  configs: [
    {
      files: ['*.csproj', '*.fsproj', '*.props', '*.targets', '*.runsettings'],
      excludes: ['NoWarn', 'WarningsNotAsErrors', 'Compile.Remove', '*TestCaseFilter'],
      minimums: ['Threshold', 'WarningLevel'],
      strict: [
        'TreatWarningsAsErrors',
        'Nullable',
        'IsTestProject',
        'EnableNETAnalyzers',
        'RunAnalyzers*',
        'EnforceCodeStyleInBuild',
      ],
    },
    { files: ['*.sln', '*.slnx'], format: 'lines', strict: [/Project\b.*Tests?\.[cf]sproj/] },
    {
      files: ['.editorconfig', '.globalconfig'],
      format: 'ini',
      severities: ['dotnet_*diagnostic.*severity'],
    },
  ],
};
