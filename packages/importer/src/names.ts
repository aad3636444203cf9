import type { Entry, NamedEntry, Note } from './types.ts';

const MAX_NAME = 64;

/** The nearest valid name, which is empty for text without a Latin letter or a digit. */
export function toName(text: string, limit = MAX_NAME): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-/, '')
    .slice(0, limit)
    .replace(/-$/, '');
}

function declaredName({ keys: { name } }: Entry): string {
  return typeof name === 'string' || typeof name === 'number' ? String(name) : '';
}

function wantedName(entry: Entry): string {
  const spellings = [declaredName(entry), entry.label];
  const valid = spellings.find((one) => one !== '' && one === toName(one));
  return valid ?? spellings.map((one) => toName(one)).find(Boolean) ?? entry.kind;
}

/** Collections often mirror their skills into each harness's hidden folder, so the visible one comes first. */
function rank({ kind, path, isOwn }: Entry): number {
  if (isOwn) return -1;
  return (kind === 'command' ? 2 : 0) + (/(^|\/)\./.test(path) ? 1 : 0);
}

/** Gives each entry a valid name of its own. Of exact copies one is kept; `copies` are the others. */
export function nameEntries(entries: Entry[], notes: Note[]): { named: NamedEntry[]; copies: Entry[] } {
  const keyOf = ({ kind }: Entry, name: string): string => `${kind === 'role'} ${name}`;
  const wanted = new Set(entries.map((entry) => keyOf(entry, wantedName(entry))));
  const holders = new Map<string, NamedEntry>();
  const copies: Entry[] = [];
  const claims = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry, wantedName(entry));
    claims.set(key, [...(claims.get(key) ?? []), entry]);
  }

  for (const entry of entries.toSorted((a, b) => rank(a) - rank(b))) {
    const say = (message: string): number => notes.push({ kind: 'changed', path: entry.path, message });
    let name = wantedName(entry);
    const isShared = claims.get(keyOf(entry, name))?.some((other) => isRivalPlugin(entry, other));
    if (isShared) name = toName(`${entry.plugin}-${name}`.slice(-MAX_NAME));
    const holder = holders.get(keyOf(entry, name));
    if (holder && isCopy(entry, holder)) {
      copies.push(entry);
      say(`A copy of ${holder.path}, so it is imported once.`);
      continue;
    }
    if (holder) {
      const stem =
        toName(name, MAX_NAME - '-command-999'.length) + (entry.kind === holder.kind ? '' : '-command');
      const isTaken = (one: string): boolean =>
        wanted.has(keyOf(entry, one)) || holders.has(keyOf(entry, one));
      name = stem;
      for (let count = 2; isTaken(name); count++) name = `${stem}-${count}`;
      say(`Named \`${name}\`, because ${holder.path} is \`${holder.name}\`.`);
    } else if (isShared) say(`Named \`${name}\`, because another plugin has a \`${wantedName(entry)}\` too.`);
    else if (name !== (declaredName(entry) || entry.label))
      say(`Named \`${name}\`: a name is lower-case letters, digits and single hyphens.`);
    holders.set(keyOf(entry, name), { ...entry, name });
  }
  return { named: [...holders.values()], copies };
}

/** Each plugin has names of its own, and a pack has one set. */
function isRivalPlugin(entry: Entry, other: Entry): boolean {
  return Boolean(entry.plugin && other.plugin) && entry.plugin !== other.plugin;
}

function isCopy(entry: Entry, of: Entry): boolean {
  return (
    entry.text === of.text &&
    entry.supportFiles.length === of.supportFiles.length &&
    entry.supportFiles.every((file, index) => {
      const other = of.supportFiles[index];
      return other && Buffer.compare(file.read(), other.read()) === 0;
    })
  );
}

/** From each way in which the collection may spell an entry to its name in the pack, unless two rivals share it. */
export function mapSpellings(entries: NamedEntry[]): Map<string, string> {
  const aliases = (entry: Entry): string[] =>
    [entry.keys.aliases].flat().filter((one) => typeof one === 'string');
  const spellings = new Map<string, string>();
  // From the surest spelling to the least sure; the first claim holds.
  for (const spell of [
    (entry: NamedEntry): string[] => [entry.name],
    (entry: NamedEntry): string[] => [declaredName(entry)],
    (entry: NamedEntry): string[] => [entry.label, ...aliases(entry)],
  ]) {
    for (const entry of entries)
      for (const one of spell(entry)) if (one && !spellings.has(one)) spellings.set(one, entry.name);
  }
  const claimed = new Set<string>();
  for (const entry of entries) {
    const claim = `${entry.kind} ${wantedName(entry)}`;
    if (claimed.has(claim)) spellings.delete(wantedName(entry));
    claimed.add(claim);
  }
  return spellings;
}

/** "a, b, c and 4 more". */
export function nameSome(names: string[], limit = 3): string {
  const more = names.length > limit ? ` and ${names.length - limit} more` : '';
  return names.slice(0, limit).join(', ') + more;
}
