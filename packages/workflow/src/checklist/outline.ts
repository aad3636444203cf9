// The lines of a Markdown file that give a checklist its shape: headings and boxes, outside code and comments.

export interface Heading {
  kind: 'heading';
  /** From 0. */
  line: number;
  level: number;
  text: string;
}

export interface Box {
  kind: 'box';
  line: number;
  indent: number;
  /** What stands between the brackets. */
  mark: string;
  text: string;
  /** It, or a box that it is nested in, is ticked. */
  isTicked: boolean;
  /** It, or a box that it is nested in, has a star. */
  isOptional: boolean;
  isNested: boolean;
}

const HEADING = /^ {0,3}(#{1,6})\s+(.*)$/;
const LIST_MARKER = /^(\s*)(?:[-*+]|\d+[.)])\s*/;
/** `-` is in progress and `~` is queued. A bracket that begins a link is no box. */
const BRACKETS = /^\[(\s*[xX~-]?\s*)\](?!\()/;
const OPTIONAL_STAR = /^\\?\*(?=\s|$)/;
const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;

export function readOutline(lines: string[]): (Heading | Box)[] {
  const outline: (Heading | Box)[] = [];
  let parents: Box[] = [];
  for (const line of listProseLines(lines)) {
    const text = lines[line] ?? '';
    const [, hashes, title = ''] = HEADING.exec(text) ?? [];
    const box = readBox(text, line);
    if (hashes) outline.push({ kind: 'heading', line, level: hashes.length, text: title.trim() });
    // Any line that is no further in than a box ends that box's children.
    if (text.trim()) parents = parents.filter(({ indent }) => indent < measureIndent(text));
    if (!box) continue;
    const parent = parents.at(-1);
    box.isNested = parent !== undefined;
    box.isTicked ||= parent?.isTicked === true;
    box.isOptional ||= parent?.isOptional === true;
    parents.push(box);
    outline.push(box);
  }
  return outline;
}

export function measureIndent(text: string): number {
  return text.slice(0, text.length - text.trimStart().length).replaceAll('\t', '    ').length;
}

function readBox(text: string, line: number): Box | undefined {
  const [marker] = LIST_MARKER.exec(text) ?? [];
  const [brackets, mark = ''] = (marker && BRACKETS.exec(text.slice(marker.length))) || [];
  if (!marker || !brackets) return undefined;
  const rest = text.slice(marker.length + brackets.length);
  return {
    kind: 'box',
    line,
    indent: measureIndent(text),
    mark: mark.trim(),
    text: rest.replace(OPTIONAL_STAR, '').trim(),
    isTicked: mark.trim().toLowerCase() === 'x',
    isOptional: OPTIONAL_STAR.test(rest),
    isNested: false,
  };
}

/** The numbers of the lines that are in no code fence and no HTML comment. */
function listProseLines(lines: string[]): number[] {
  const prose: number[] = [];
  let fence: string | undefined;
  let isInComment = false;
  for (const [number, line] of lines.entries()) {
    const text = line.trim();
    if (fence) {
      // Only a bare row of the same character closes a fence, so a plan can quote Markdown that has fences.
      if (text.startsWith(fence) && text.replaceAll(fence.charAt(0), '') === '') fence = undefined;
    } else if (isInComment || text.startsWith('<!--')) isInComment = !text.includes('-->');
    else {
      fence = FENCE.exec(text.replace(LIST_MARKER, ''))?.[0];
      if (!fence) prose.push(number);
    }
  }
  return prose;
}
