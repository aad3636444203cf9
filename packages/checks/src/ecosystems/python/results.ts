import type { Reader, ReaderContext, StartReader } from '../../results/reader.ts';
import { readPytest } from './pytest.ts';
import { readUnittest } from './unittest.ts';

export const results: StartReader[] = [readPytest, readUnittest, readMypy, readRuff];

function readMypy({ files, results }: ReaderContext): Reader {
  return {
    readLine(line) {
      const [, path, row, text] = /^(.+?\.pyi?):(\d+)(?::\d+)*: error: (.+)/.exec(line) ?? [];
      if (!path || !text) return;
      const [, message = text, rule = 'error'] = /^(.+) {2}\[([\w-]+)\]$/.exec(text) ?? [];
      results.addFinding({ file: files.locate(path), line: Number(row), rule, message });
    },
  };
}

/** Ruff puts the place before the message, or on the next line. It names a rule by its code, or in words. */
function readRuff({ files, results }: ReaderContext): Reader {
  let previous = '';
  const add = (path: string, row: string | undefined, text: string): void => {
    const [, rule, message] = /^([A-Z]+\d+|[a-z]+(?:-[a-z0-9]+)+):? (?:\[\*\] )?(.+)/.exec(text) ?? [];
    if (rule && message) results.addFinding({ file: files.locate(path), line: Number(row), rule, message });
  };
  return {
    readLine(line) {
      const [, arrow, path, row, text] = /^( *--> )?(\S.*?\.pyi?):(\d+):\d+(?:: (.+))?$/.exec(line) ?? [];
      if (path) add(path, row, arrow ? previous : (text ?? ''));
      previous = line;
    },
  };
}
