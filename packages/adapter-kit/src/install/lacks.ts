import semver from 'semver';

/** Something that we rely on and that the harness's program does not have. */
export interface Lack {
  /** A noun phrase. */
  what: string;
  /** What goes wrong without it. */
  effect: string;
  /** The first version that has it, where that is known. */
  since?: string;
}

/** Those that came after this version. */
export function lacksInVersion(version: string, needs: Required<Lack>[]): Lack[] {
  return needs.filter(({ since }) => {
    // The previews of a release are taken to have all that it has.
    const release = semver.coerce(version, { includePrerelease: semver.prerelease(since) !== null });
    return release && semver.lt(release, since);
  });
}
