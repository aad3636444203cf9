/** Reads lines of a word, a colon and its other spellings. Gives the word for each of those. */
export function parseSpellings(table: string): Map<string, string> {
  const spellings = new Map<string, string>();
  for (const line of table.split('\n')) {
    const [word = '', others = ''] = line.trim().split(': ');
    for (const other of others.split(' ')) spellings.set(other, word);
  }
  return spellings;
}
