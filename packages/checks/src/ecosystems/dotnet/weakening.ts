import type { WeakeningRules } from '../../weakening/rules.ts';
import { CHARACTER, DOUBLE_QUOTED, SLASH_COMMENTS, TRIPLE_QUOTED } from '../../weakening/text/tokens.ts';

const SOURCES = /\.cs$/;
const VERBATIM_STRING = /@\$?"[^"]*(?:""[^"]*)*"?/;

export const weakening: WeakeningRules = {
  language: {
    sources: SOURCES,
    syntax: { comments: SLASH_COMMENTS, strings: [VERBATIM_STRING, TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER] },
    blocks: 'braces',
    testFiles: SOURCES,
    testFolders: /[tT]ests?(?:\/|\.cs$)/,
    tests: [
      /\[(?:(?:Skippable)?(?:Fact|Theory)|Test|TestCase|TestCaseSource|(?:Data)?TestMethod)\b[^;]{0,1500}?\b(?:void|Task|ValueTask) (?<name>\w+)/,
    ],
    rows: /(?<=\[)(?:InlineData|TestCase|DataRow)\(/,
    assertions:
      /\b\w{0,20}Assert\.(?!Pass|Ignore|Inconclusive|Skip|Fail)\w|(?=\S)(?<=^[ \t]{0,40})\S[^\n]{0,160}\.(?:Should\w{0,30}|Verify)[(<]/,
    failures: /\bAssert\.Fail\(/,
    exits: /\breturn(?: Task\.CompletedTask)?;|\bAssert\.Pass\(/,
    skipped: [
      /\b(?:Skip|Ignore) ?=(?<=\[[^\]\n]{0,200})|\[(?:Ignore|Explicit)\b|\b(?:Ignore|Explicit)\b(?<=\[\w{1,20}, ?\w+)|\b(?:Assert\.(?:Ignore|Inconclusive|Skip\w{0,9})|Skip\.If(?:Not)?)\(|#if false\b|\bif ?\(false\)/,
    ],
    expectedFailure: [/\[ExpectedException\b/],
    swallowed: /\bcatch(?: ?\(Exception(?: \w{1,20})?\))?\s{0,80}\{\s{0,200}\}/,
    suppressionComments: /ReSharper disable|NOSONAR/,
    suppressions:
      /#pragma warning disable|#nullable disable|\[(?:assembly: ?)?(?:[\w.]{1,40}\.)?(?:SuppressMessage|ExcludeFromCodeCoverage)/,
  },
  manifests: /\.[cf]sproj$/,
  configs: [
    {
      files: /\.(?:[cf]sproj|props|targets|runsettings)$/,
      excludes: /\b(?:NoWarn|WarningsNotAsErrors|Compile\.Remove|(?:VSTest)?TestCaseFilter)$/,
      minimums: /\b(?:Threshold|WarningLevel)$/,
      strict:
        /\b(?:TreatWarningsAsErrors|Nullable|IsTestProject|EnableNETAnalyzers|RunAnalyzers\w*|EnforceCodeStyleInBuild)$/,
    },
    { files: /\.slnx?$/, format: 'lines', strict: /Project\b.*Tests?\.[cf]sproj/ },
    {
      files: /(?:^|\/)\.(?:editor|global)config$/,
      format: 'sections',
      severities: /dotnet_\w*diagnostic\..*severity$/,
    },
  ],
  tools: { test: /^dotnet test\b/, lint: /^dotnet format\b/, build: /^dotnet build\b/ },
  laxOptions: /--list-tests|[-/]p:(?:TreatWarningsAsErrors=false|NoWarn=\S+)/,
  strictOptions: /--?warnaserror|--verify-no-changes/,
};
