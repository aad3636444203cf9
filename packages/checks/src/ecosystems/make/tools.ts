import type { ScriptRunner, Toolset } from '../../commands/toolset.ts';
import { readMakefile } from './makefile.ts';

export const make: ScriptRunner = {
  files: ['GNUmakefile', 'makefile', 'Makefile'],
  commands: ['make', 'gmake'],
  readScripts: readMakefile,
  hasDefault: true,
  folderOptions: ['-C *', '--directory *'],
  lax: ['-i', '-n', '--ignore-errors'],
};

export const tools: Toolset = { scriptRunners: [make] };
