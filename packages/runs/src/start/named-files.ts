// Finds the files that a task names for the artifacts that are declared with `from: task`.
import { posix, relative, resolve } from 'node:path';
import type { Project } from '@omk-skills/project';
import { slugify } from '@omk-skills/text';

const MAX_TASK_LENGTH = 10_000;
/** Text in quotes may hold spaces, and so may a path that is the whole task. Chinese text may touch a path on both sides. */
const PATH_FORMS = [
  /(?<=["'`“「])[^"'`“”「」\n]+(?=["'`”」])/g,
  /[^\s"'`“”()<>[\],;，。；：、（）]+/g,
  /[\w./\\@-]+/g,
  /^.{1,200}\.\w+$/g,
];

export interface Template {
  name: string;
  /** With all but `{slug}` and `{timestamp}` settled. */
  path: string;
}

export interface NamedFiles {
  /** By artifact. */
  paths: Record<string, string>;
  /** Where a file's path fits its artifact's, what stands there for `{slug}`. */
  slug?: string;
}

export function findNamedFiles(
  project: Project,
  { task, cwd }: { task: string; cwd?: string },
  templates: Template[],
): NamedFiles {
  const isFile = (path: string): boolean => project.read(path) !== undefined;
  const words = [...new Set(listPathWords(project.root, task, cwd).map(({ path }) => path))];
  const found: NamedFiles = { paths: {} };
  const take = (choose: (template: string, free: string[]) => string | undefined): void => {
    for (const { name, path } of templates.filter((one) => !Object.hasOwn(found.paths, one.name))) {
      const file = choose(
        path,
        words.filter((word) => !Object.values(found.paths).includes(word)),
      );
      if (file === undefined) continue;
      found.paths[name] = file;
      found.slug ??= matchTemplate(path, file)?.slug;
    }
  };

  take((template, free) => {
    const inNamedFolders = free.map((folder) => posix.join(folder, posix.basename(template)));
    const bySlug = isJustASlug(task) ? [template.replaceAll('{slug}', slugify(task))] : [];
    return [...free, ...inNamedFolders, ...bySlug].find(
      (path) => matchTemplate(template, path) && isFile(path),
    );
  });
  take((template, free) =>
    free.find((path) => posix.basename(path) === posix.basename(template) && isFile(path)),
  );
  take((template, free) => {
    const ofItsType = free.filter((path) => posix.extname(path) === posix.extname(template) && isFile(path));
    // Where one file is known to be meant, any other is only mentioned.
    return ofItsType.length === 1 && Object.keys(found.paths).length === 0 ? ofItsType[0] : undefined;
  });
  return found;
}

/** Each piece of the task that could be a path, as it is written and from the project's root. It may be meant from `cwd`. */
export function listPathWords(root: string, task: string, cwd = root): { word: string; path: string }[] {
  const pieces = PATH_FORMS.flatMap((form) => task.slice(0, MAX_TASK_LENGTH).match(form) ?? []);
  return [...new Set(pieces)].flatMap((word) => {
    const bare = word.replace(/^@/, '').replace(/[.:!?]{1,3}$/, '');
    const written = bare.replaceAll('\\', '/');
    const paths = [cwd, root].map((folder) => relative(root, resolve(folder, written)).replaceAll('\\', '/'));
    return [...new Set(paths)].map((path) => ({ word, path }));
  });
}

/** A longer task shares its slug with others that begin as it does. */
function isJustASlug(task: string): boolean {
  return task.trim().toLowerCase().split(/\s+/).join('-') === slugify(task);
}

function matchTemplate(template: string, path: string): { slug?: string } | undefined {
  const pattern = template
    .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replace('{slug}', '(?<slug>[^/.][^/]*)')
    .replaceAll('{slug}', '\\k<slug>')
    .replaceAll('{timestamp}', '\\d{8}T\\d{6}Z');
  const match = new RegExp(`^${pattern}$`).exec(path);
  return match ? { slug: match.groups?.slug } : undefined;
}
