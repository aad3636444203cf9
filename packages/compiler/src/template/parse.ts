// Turns a body into a tree of the author's text and our tags, with its partials filled in.
import { FEATURES, TOOLS } from '@omk-skills/adapter-kit/build';
import { createError, type Diagnostic, findPosition, type Position, type Span } from '../diagnostic.ts';
import { suggest } from '../read/suggest.ts';
import { findTags, type Tag } from './tags.ts';

export interface Template {
  nodes: TemplateNode[];
  references: Reference[];
  /** The names of the partials in it, at any depth. */
  partials: string[];
}

export type TemplateNode =
  { kind: 'text' | 'arguments' | 'tool' | 'skill' | 'role' | 'command'; value: string } | Block;

/** `{{#can "feature"}}…{{else}}…{{/can}}` */
interface Block {
  kind: 'can';
  value: string;
  supported: TemplateNode[];
  fallback: TemplateNode[];
}

export interface Reference {
  kind: 'tool' | 'skill' | 'role' | 'command' | 'can';
  value: string;
  file: string;
  position(): Position;
}

interface TextFile {
  file: string;
  text: string;
}
export type Partials = Map<string, TextFile>;

const MAX_DEPTH = 8;
const MAX_TAGS = 2000;
const MAX_LENGTH = 2 * 1024 * 1024;
const CLOSED_SETS: Partial<Record<Tag['kind'], readonly string[]>> = { tool: TOOLS, can: FEATURES };

export function parseTemplate(
  source: TextFile,
  spans: Span[],
  partials: Partials,
  diagnostics: Diagnostic[],
): Template {
  const parser = new TemplateParser(partials, diagnostics);
  for (const span of spans)
    parser.read({ source, span, into: parser.template.nodes, trail: [], openBlocks: [] });
  return parser.template;
}

/** The author's text in both arms of every block, without our tags. */
export function listTexts(nodes: TemplateNode[]): string[] {
  return nodes.flatMap((node) => {
    if (node.kind === 'can') return listTexts([...node.supported, ...node.fallback]);
    return node.kind === 'text' ? [node.value] : [];
  });
}

/** A stretch of a body, or a partial. A block ends in the stretch that it began in. */
interface Stretch {
  source: TextFile;
  span: Span;
  into: TemplateNode[];
  /** The partials that led here. */
  trail: string[];
  openBlocks: { tag: Tag; block: Block; hasElse: boolean }[];
}

/** The list that the next node goes into. */
function findTarget({ into, openBlocks }: Stretch): TemplateNode[] {
  const open = openBlocks.at(-1);
  if (!open) return into;
  return open.hasElse ? open.block.fallback : open.block.supported;
}

function addText(stretch: Stretch, value: string): void {
  if (value) findTarget(stretch).push({ kind: 'text', value });
}

function locate({ source, span }: Stretch, tag: Tag): Position {
  return findPosition(source.text, source.text.indexOf('{{', span.start + tag.start));
}

class TemplateParser {
  readonly template: Template = { nodes: [], references: [], partials: [] };
  #tagCount = 0;
  #length = 0;
  #isPastLimit = false;

  constructor(
    private readonly partials: Partials,
    private readonly diagnostics: Diagnostic[],
  ) {}

  read(stretch: Stretch): void {
    const text = stretch.source.text.slice(stretch.span.start, stretch.span.end);
    this.#length += text.length;
    let done = 0;
    for (const tag of findTags(text)) {
      if (this.#isAuthorsText(stretch, tag)) continue;
      addText(stretch, text.slice(done, tag.start));
      done = tag.escaped ? tag.start + 1 : tag.end;
      if (!tag.escaped) this.#addTag(stretch, tag);
      if (!this.#isPastLimit) this.#checkLimits(stretch, tag);
      if (this.#isPastLimit) return;
    }
    addText(stretch, text.slice(done));
    for (const { tag } of stretch.openBlocks)
      this.#report(
        stretch,
        tag,
        'template-syntax',
        'This block is never closed.',
        'End it with `{{/can}}`, in the same section.',
      );
  }

  /** Other template languages have these tags too. */
  #isAuthorsText({ openBlocks }: Stretch, { kind, value }: Tag): boolean {
    return (kind === 'else' && openBlocks.length === 0) || (kind === 'partial' && !this.partials.has(value));
  }

  #addTag(stretch: Stretch, tag: Tag): void {
    const { kind, value } = tag;
    if (kind === 'partial') this.#addPartial(stretch, tag);
    else if (kind === 'arguments') findTarget(stretch).push({ kind, value });
    else if (kind === 'else' || kind === 'end') this.#leaveArm(stretch, tag);
    else this.#addReference(stretch, tag, kind);
  }

  #addPartial(stretch: Stretch, tag: Tag): void {
    const source = this.partials.get(tag.value) as TextFile;
    if (stretch.trail.includes(tag.value) || stretch.trail.length >= MAX_DEPTH) {
      this.#stop(
        stretch,
        tag,
        `The partial \`${tag.value}\` is nested more than ${MAX_DEPTH} deep, or in a circle.`,
      );
      return;
    }
    const hasOwnLine = stretch.source.text[stretch.span.start + tag.end - 1] === '\n';
    const span = { start: 0, end: hasOwnLine ? source.text.length : source.text.trimEnd().length };
    this.template.partials.push(tag.value);
    this.read({
      source,
      span,
      into: findTarget(stretch),
      trail: [...stretch.trail, tag.value],
      openBlocks: [],
    });
  }

  #leaveArm(stretch: Stretch, tag: Tag): void {
    const open = stretch.openBlocks.at(-1);
    if (open && tag.kind === 'end') stretch.openBlocks.pop();
    else if (open && !open.hasElse) open.hasElse = true;
    else
      this.#report(stretch, tag, 'template-syntax', 'This tag has no `{{#can "…"}}` of its own before it.');
  }

  #addReference(stretch: Stretch, tag: Tag, kind: Reference['kind']): void {
    const { value } = tag;
    const known = CLOSED_SETS[kind];
    if (known && !known.includes(value)) {
      const noun = kind === 'tool' ? 'tool' : 'feature';
      this.#report(
        stretch,
        tag,
        `unknown-${noun}`,
        `There is no ${noun} \`${value}\`.`,
        suggest(value, known),
      );
    }
    this.template.references.push({
      kind,
      value,
      file: stretch.source.file,
      position: () => locate(stretch, tag),
    });
    const node: TemplateNode =
      kind === 'can' ? { kind, value, supported: [], fallback: [] } : { kind, value };
    findTarget(stretch).push(node);
    if (node.kind === 'can') stretch.openBlocks.push({ tag, block: node, hasElse: false });
  }

  #checkLimits(stretch: Stretch, tag: Tag): void {
    if (++this.#tagCount > MAX_TAGS)
      this.#stop(stretch, tag, `With its partials, this text has more than ${MAX_TAGS} tags.`);
    else if (this.#length > MAX_LENGTH)
      this.#stop(stretch, tag, 'With its partials, this text is larger than 2 MB.');
    else if (stretch.openBlocks.length > MAX_DEPTH)
      this.#stop(stretch, tag, `Blocks are nested more than ${MAX_DEPTH} deep.`);
  }

  #stop(stretch: Stretch, tag: Tag, message: string): void {
    this.#report(
      stretch,
      tag,
      'template-limit',
      message,
      'Write the text out, or move it into files beside the skill.',
    );
    this.#isPastLimit = true;
  }

  #report(stretch: Stretch, tag: Tag, rule: string, message: string, hint?: string): void {
    this.diagnostics.push(createError(stretch.source.file, locate(stretch, tag), rule, message, hint));
  }
}
