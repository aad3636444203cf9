/** One pack's own version. Several are added up part by part, so that a release of any one raises the sum. */
export function sumVersions(packs: { version: string }[]): string {
  const [only] = packs;
  if (only && packs.length === 1) return only.version;
  const parsed = packs.map(({ version }) => /^(\d+)\.(\d+)\.(\d+)(?:-([\w.-]+))?/.exec(version) ?? []);
  const sum = (part: number): number => parsed.reduce((total, match) => total + Number(match[part] ?? 0), 0);
  const labels = parsed.flatMap((match) => match[4] ?? []);
  return `${sum(1)}.${sum(2)}.${sum(3)}${labels.length > 0 ? `-${labels.join('.')}` : ''}`;
}
