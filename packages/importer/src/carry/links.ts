import { posix } from 'node:path';
import querystring from 'node:querystring';
import { matchInLines } from '../match-in-lines.ts';
import { findHomeLinks } from './home-paths.ts';
import type { Places } from './places.ts';

/** A place in a text that leads to a file or a folder of the input. */
export interface Link {
  start: number;
  end: number;
  target: string;
  /** What the path counts from, as it is written. */
  form: 'relative' | 'from-plugin';
}

export interface Surroundings {
  exists(path: string): boolean;
  /** The folder of the plugin that the text is in. */
  pluginDir: string;
  /** The folder that `${…_SKILL_DIR}` stands for. */
  skillDir: string;
}

const STEPS = String.raw`[\p{L}\p{N}_./%@+-]*[\p{L}\p{N}_/]`;
const IN_PROSE = new RegExp(
  String.raw`\$\{?(?:[A-Z]+_)?(?<variable>PLUGIN_ROOT|SKILL_DIR)\}?/(?<rooted>${STEPS})` +
    String.raw`|(?<=\]\(<)(?<spaced>[^<>\n]{1,300})(?=>)` +
    String.raw`|(?<![\p{L}\p{N}_./$%+}~:-])(?!@)(?<plain>${STEPS})`,
  'gu',
);
/** A slash, or a link. */
const SIGN_IN_PROSE = /\/|\][(:]/;
/** A slash, or an extension. */
const SIGN_IN_CODE = /\/|\.\w/;
/** A script joins a path to its own folder, as in `"$DIR"/../lib.sh`. */
const IN_CODE = new RegExp(String.raw`(?<![\p{L}\p{N}_.$-])(?<!\./)[\p{L}\p{N}_.-]${STEPS}`, 'gu');
const LINK_OPENINGS = ['](', '](<', ']: '];
const PYTHON_IMPORT = /^[ \t]*(?:from|import) \.?(\w+)/gm;
/** Any other path from the top, such as `src/index.ts`, is more likely one in the user's project. */
const SHARED_FOLDER = /^(?:references?|_?shared|resources|templates|skills\/[^/]+)\/./;
/** A user's project has these too, so only a real link means the collection's. */
const IN_ANY_PROJECT =
  /(?:^|\/)(?:README|AGENTS|CLAUDE|GEMINI|CHANGELOG|CONTRIBUTING|package|tsconfig)\.\w+$/;
const HIDDEN_FILE = /(?:^|\/)\.[^/]+$/;

export const isMarkdown = (path: string): boolean => /\.mdx?$/i.test(path);

export function linksInProse(path: string, text: string, from: number, around: Surroundings): Link[] {
  const inHome = findHomeLinks(text, from, around).filter(({ target }) => !HIDDEN_FILE.test(target));
  const isInHome = ({ start }: Link): boolean =>
    inHome.some((link) => link.start <= start && start < link.end);
  const others = findOtherLinks(path, text, from, around).filter((link) => !isInHome(link));
  return [...inHome, ...others].sort((a, b) => a.start - b.start);
}

function findOtherLinks(path: string, text: string, from: number, around: Surroundings): Link[] {
  const dir = posix.dirname(path);
  return matchInLines(text.slice(from), SIGN_IN_PROSE, IN_PROSE).flatMap(
    ({ 0: whole, index, groups = {} }): Link[] => {
      const { variable, rooted, spaced, plain } = groups;
      const written = rooted ?? spaced ?? plain ?? '';
      const start = from + index;
      const isLinked = LINK_OPENINGS.some((opening) => text.endsWith(opening, start));
      if (written.startsWith('/') || !(variable || isLinked || written.includes('/'))) return [];
      const bases = variable
        ? [variable === 'PLUGIN_ROOT' ? around.pluginDir : around.skillDir]
        : [dir, ...(SHARED_FOLDER.test(written) ? [around.skillDir, around.pluginDir] : [])];
      const base = bases.find((one) => around.exists(within(one, written)));
      if (base === undefined) return [];
      const target = within(base, written);
      if (HIDDEN_FILE.test(target) || (IN_ANY_PROJECT.test(target) && !isLinked && !variable)) return [];
      // It is the reader's own folder, and stays so.
      if (!variable && base !== dir && base === around.skillDir) return [];
      const form = variable === 'PLUGIN_ROOT' || (!variable && base !== dir) ? 'from-plugin' : 'relative';
      return [{ start, end: start + whole.replace(/\/$/, '').length, target, form }];
    },
  );
}

/** The files that a script seems to load. */
export function linksInCode(path: string, text: string, { exists, filesAt }: Places): Link[] {
  const dir = posix.dirname(path);
  const isFile = (written: string): boolean =>
    filesAt(within(dir, written))[0]?.path === within(dir, written);
  const named = matchInLines(text, SIGN_IN_CODE, IN_CODE)
    // Without an extension, a word is a file only where it ends a path, as in `"$DIR/helper"`.
    .filter(({ 0: written, index }) => /\.\w+$/.test(written) || (text[index - 1] === '/' && isFile(written)))
    .map(({ 0: written, index }) => ({
      start: index,
      end: index + written.length,
      target: within(dir, written),
    }));
  const imported = [...(path.endsWith('.py') ? text.matchAll(PYTHON_IMPORT) : [])].map(
    ({ 1: name, index }) => ({
      start: index,
      end: index,
      target: within(dir, `${name}.py`),
    }),
  );
  return [...named, ...imported]
    .filter(({ target }) => exists(target) && !HIDDEN_FILE.test(target) && !IN_ANY_PROJECT.test(target))
    .map((link) => ({ ...link, form: 'relative' }));
}

function within(dir: string, written: string): string {
  return posix.join(dir, querystring.unescape(written)).replace(/(?<=.)\/$/, '');
}
