export interface Piece {
  text: string;
  /** What stands in for it when the whole is too long. */
  short?: string;
  /** Pieces with a lower number are shortened first. */
  keep?: number;
}

/** Harnesses cut an answer that is too long, so we shorten it ourselves, where it hurts least. */
export function fit(pieces: Piece[], maxBytes = Number.POSITIVE_INFINITY): string {
  const shortened = new Set<Piece>();
  const joined = (): string =>
    pieces
      .map((piece) => (shortened.has(piece) ? piece.short : piece.text))
      .filter(Boolean)
      .join('\n\n');
  const fits = (): boolean => Buffer.byteLength(joined()) <= maxBytes;
  const flexible = pieces
    .filter(({ short }) => short !== undefined)
    .sort((a, b) => (a.keep ?? 0) - (b.keep ?? 0));
  for (const piece of flexible) if (!fits()) shortened.add(piece);
  // Shortening one long piece may have made room for those before it.
  for (const piece of [...shortened].reverse()) {
    shortened.delete(piece);
    if (!fits()) shortened.add(piece);
  }
  if (fits()) return joined();
  // This encodes whole characters only.
  const { read } = new TextEncoder().encodeInto(joined(), new Uint8Array(Math.max(0, maxBytes)));
  return joined().slice(0, read);
}
