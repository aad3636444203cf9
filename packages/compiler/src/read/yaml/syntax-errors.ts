import type { YAMLError } from 'yaml';
import type { Advice } from '../../diagnostic.ts';

/** The parser's complaint in an author's terms. `line` is the text of the line that it points at. */
export function explainSyntaxError({ code, message }: YAMLError, line: string): Advice {
  const advice = (cause: string, hint: string): Advice => ({
    message: `This is not valid YAML: ${cause}.`,
    hint,
  });
  if (code === 'DUPLICATE_KEY') return advice('this key is given twice', 'Keep one of the two.');

  if (code === 'MULTIPLE_DOCS')
    return advice('a second document starts here', 'Keep one document in a file.');
  if (code === 'TAB_AS_INDENT')
    return advice('tabs and spaces are mixed in its indentation', 'Indent with spaces only.');
  if (/[{,]\s*[\w-]+: [^{}"',\s]*\{\w+\}/.test(line))
    return advice('a placeholder stands unquoted between braces', 'Put the path in double quotes.');
  if (/^[^:]*$/.test(line) && /^[^\s\]}-]/.test(line) && code !== 'MISSING_CHAR')
    return advice('this line is not `key: value`', 'Indent it if it continues the line above.');
  return advice(
    message.charAt(0).toLowerCase() + message.slice(1),
    'Check the indentation, and that each quote and bracket is closed.',
  );
}
