export function byPlatform(posix: string, windows: string): string {
  return process.platform === 'win32' ? windows : posix;
}

/** A path as one argument, for both sh and cmd.exe. */
export function argument(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./-]+$/u.test(word)) return word;
  return `"${byPlatform(word.replace(/["$`\\]/g, '\\$&'), word.replaceAll('%', '"^%"'))}"`;
}
