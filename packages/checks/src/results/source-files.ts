// Turns what a tool calls a file into its path from the project's root.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';

const NOT_SOURCES = ['node_modules', 'target', 'vendor', 'venv', '__pycache__'].map(
  (name) => `**/${name}/**`,
);

export class SourceFiles {
  private readonly located = new Map<string, string | undefined>();
  private byName: Map<string, string[]> | undefined;
  readonly root: string;

  /** `cwd` is the check's folder, from the root. */
  constructor(
    root: string,
    readonly cwd: string,
  ) {
    // Tools print real paths.
    this.root = realpathSync(root);
  }

  /** The check's folder and those above it, up to the root. */
  get folders(): string[] {
    const parts = posix.normalize(this.cwd.replaceAll('\\', '/')).split('/');
    return [...new Set([...parts.map((_, index) => parts.slice(0, parts.length - index).join('/')), '.'])];
  }

  /** Whether one of those folders holds one of these files. */
  hasNearby(...names: string[]): boolean {
    return this.folders.some((folder) => names.some((name) => existsSync(join(this.root, folder, name))));
  }

  readNearby(...names: string[]): string {
    return this.folders.flatMap((folder) => names.map((name) => this.read(`${folder}/${name}`))).join('\n');
  }

  /** Empty for what is not a file. */
  read(path: string): string {
    const file = resolve(this.root, path);
    return isFile(file) ? readFileSync(file, 'utf8') : '';
  }

  /** A script may have changed folder, so a path that leads nowhere is taken as the end of a longer one. */
  find(path: string): string | undefined {
    if (!this.located.has(path)) this.located.set(path, this.search(path.replaceAll('\\', '/')));
    return this.located.get(path);
  }

  /** The same, but a file that is not found keeps its name. */
  locate(path: string): string {
    return this.find(path) ?? path;
  }

  /** Every file whose path ends so. */
  findAll(ending: string): string[] {
    this.byName ??= this.indexByName();
    return (this.byName.get(posix.basename(ending)) ?? []).filter((path) =>
      `/${path}`.endsWith(`/${ending}`),
    );
  }

  private search(path: string): string | undefined {
    if (isAbsolute(path)) return isFile(path) ? relative(this.root, path).replaceAll('\\', '/') : undefined;
    const nearby = this.folders
      .map((folder) => posix.join(folder, path))
      .find((candidate) => isFile(join(this.root, candidate)));
    if (nearby) return nearby;
    const matches = this.findAll(posix.normalize(path));
    return matches.length === 1 ? matches[0] : undefined;
  }

  private indexByName(): Map<string, string[]> {
    const index = new Map<string, string[]>();
    for (const path of globSync('**', { cwd: this.root, ignore: NOT_SOURCES, followSymbolicLinks: false })) {
      const paths = index.get(posix.basename(path)) ?? [];
      paths.push(path);
      index.set(posix.basename(path), paths);
    }
    return index;
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // A test's name may be anything, and too long for a path.
    return false;
  }
}
