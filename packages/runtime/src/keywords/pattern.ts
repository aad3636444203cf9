/**
 * A regular expression written over several lines. Line breaks and their indentation are dropped, and
 * patterns may be interpolated. It is built on first use, so a rule that is never reached costs nothing.
 */
export function pattern(parts: TemplateStringsArray, ...inserts: (() => RegExp)[]): () => RegExp {
  let built: RegExp | undefined;
  return () => {
    built ??= new RegExp(
      String.raw(parts, ...inserts.map((insert) => `(?:${insert().source})`)).replace(/\n\s*/g, ''),
    );
    return built;
  };
}
