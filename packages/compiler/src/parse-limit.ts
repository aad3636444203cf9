/** Parsing a longer text as markdown could take minutes. */
export const MAX_PARSED_LENGTH = 200_000;
