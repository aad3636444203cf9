import { pattern } from '../../patterns.ts';
import type { WeakeningRules } from '../../weakening/rules.ts';
import {
  IF_FALSE,
  NAME,
  QUOTED,
  SLASH_COMMENTS,
  TRIPLE_QUOTED,
  TRIPLE_SINGLE_QUOTED,
} from '../../weakening/text/tokens.ts';

const ANALYZER = ['dart analyze'];

export const weakening: WeakeningRules = {
  language: {
    extensions: ['dart'],
    syntax: { comments: SLASH_COMMENTS, strings: [TRIPLE_QUOTED, TRIPLE_SINGLE_QUOTED, ...QUOTED] },
    blocks: 'call',
    testFiles: ['*_test.dart'],
    testFolders: /(?:^|\/)test\//,
    tests: [/(?<![\w.]|void )(?:test|testWidgets)\(/],
    assertions: [pattern`(?<![\w.]|void )${['expect', 'verify']}${NAME}\(`],
    failures: [/\bfail\(/],
    exits: [/\breturn;/],
    skipped: [/\bskip: ?(?:true|")/, /\bmarkTestSkipped\(/, IF_FALSE],
    focused: [/\bsolo: ?true/],
    suppressions: [{ tools: ANALYZER, comments: ['ignore:', 'ignore_for_file:'] }],
  },
  manifests: ['pubspec.yaml'],
  configs: [
    {
      tools: ANALYZER,
      files: ['analysis_options.yaml'],
      excludes: ['analyzer.exclude'],
      severities: ['analyzer.errors.*'],
    },
  ],
};
