import { createSetting, type Setting, unquote } from './setting.ts';

const SECTION = /^\[\[?([^\]]+)\]/;
const ENTRY = /^(?<name>[\w"'@][\w."'@/*-]{0,200}) {0,40}(?:=|:(?!\S))(?<rest>.*)/;
const COMMENT = /^\s*[#;].*|\s#.*/;

/** INI as Python's tools read it, which npm's INI parsers do not: an indented line is one more value of its key. */
export function readIni(text: string): Setting[] {
  const settings: Setting[] = [];
  let section = '';
  let key = '';
  for (const [index, written] of text.split(/\r?\n/).entries()) {
    const line = written.replace(COMMENT, '');
    const header = SECTION.exec(line)?.[1];
    const { name, rest = line } = ENTRY.exec(line)?.groups ?? {};
    if (header) section = header;
    else if (name) key = unquote(name);
    if (!header && rest.trim() !== '') settings.push(createSetting([section, key], unquote(rest), index + 1));
  }
  return settings;
}
