const FENCE_MARK = /```+|(?<=^[ \t]{0,8})~~~+/gm;
const MARK_ENDS_LINE = /^[`~]+[\w+-]* *\n/;

/** Where Markdown has fenced code. It may open and close in mid-line; a block left open runs to the end. */
export function findFences(text: string): { start: number; end: number }[] {
  const found: { start: number; end: number }[] = [];
  let open: { start: number; mark: string } | undefined;
  for (const { 0: mark, index } of text.matchAll(FENCE_MARK)) {
    if (!open) open = { start: index, mark };
    else if (mark.startsWith(open.mark)) {
      found.push({ start: open.start, end: index + mark.length });
      open = undefined;
    }
  }
  if (open && opensBlock(text, open.start)) found.push({ start: open.start, end: text.length });
  return found;
}

function opensBlock(text: string, at: number): boolean {
  return at === 0 || text[at - 1] === '\n' || MARK_ENDS_LINE.test(text.slice(at, at + 40));
}
