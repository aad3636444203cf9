import { around, type Body, type Edit, findBlock, findMatches } from './regions.ts';

/** A fence in one of these shows a command file, rather than something to do. */
const SAMPLE_LANGUAGE = /^(markdown|md|mdx|ya?ml|toml)$/i;
const SPOKEN_OF_AFTER =
  /^[`*"']*\s+(placeholder|syntax|token|substitution|(is|gets|will be) (replaced|substituted|expanded))\b/i;
const SPOKEN_OF_BEFORE = /\b(placeholder|literal|token)\s+[`*"']*$/i;

/** Declares each use of a harness's placeholder for the task, unless the text is about the placeholder itself. */
export function liftArguments(body: Body, placeholders: string[]): Edit[] {
  return placeholders.flatMap((placeholder) => {
    const pattern = new RegExp(`(?<![\\\\$])${placeholder.replace(/\W/g, '\\$&')}(?!\\w|\\[\\d)`, 'g');
    const isShellVariable = new RegExp(`^[ \\t]*(export |local )?${placeholder.replace(/\W/g, '')}=`, 'm');
    return findMatches(body, pattern)
      .filter((span) => {
        const block = findBlock(body, span.start);
        const { before, after } = around(body, span);
        if (!block) return !SPOKEN_OF_BEFORE.test(before) && !SPOKEN_OF_AFTER.test(after);
        const code = body.text.slice(block.start, block.end);
        const showsCommandFile =
          SAMPLE_LANGUAGE.test(block.language) && /^\s*(description|prompt)\s*[:=]/m.test(code);
        return !showsCommandFile && !isShellVariable.test(code);
      })
      .map(({ start, end }) => ({ start, end, text: '{{ARGUMENTS}}' }));
  });
}
