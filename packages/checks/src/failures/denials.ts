import { accessSync, constants, mkdtempSync, realpathSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { discard } from '@omk-skills/project/file-changes';
import { anyOf, pattern } from '../patterns.ts';

const REFUSED = ['EPERM', 'EACCES', 'not permitted', 'permission denied'];
const SOCKET_CALLS = ['listen', 'connect', 'bind', 'socket'];
const NETWORK_DENIALS = [
  new RegExp(pattern`\b${[SOCKET_CALLS, 'dial', 'SocketException']}\b.*${REFUSED}`, 'i'),
  new RegExp(pattern`${REFUSED}.*\b${SOCKET_CALLS}\(`, 'i'),
  // Python, Rust and Deno name no call. For a file, they go on to name its path.
  /\[Errno 1\] Operation not permitted$/,
  /code: 1, kind: PermissionDenied/,
  /Operation not permitted \(os error 1\)$/,
  /getaddrinfo (?:EAI_AGAIN|ENOTFOUND)/i,
  /Temporary failure in name resolution|Could not resolve host/i,
];
const WRITE_DENIALS = {
  // Node's recursive mkdir gives ENOENT on a read-only file system.
  EROFS: /EROFS|read-only file ?system|ENOENT: [^,]*, mkdir/i,
  EPERM: /EPERM|operation not permitted/i,
  EACCES: /EACCES|permission denied/i,
};
const PATH = /(?<=['"`‘])(?:\/|[A-Z]:\\)[^'"`’]+|(?<=^|[\s=(])(?:\/|[A-Z]:\\)[^\s:,)'"]+/g;

/** A quick first test, for every line of a log. */
export const DENIAL = new RegExp(
  anyOf(
    REFUSED,
    'PermissionDenied',
    'EROFS',
    'read-only file',
    ', mkdir ',
    'getaddrinfo',
    'name resolution',
    'resolve host',
  ),
  'i',
);

export function showsDeniedNetwork(line: string): boolean {
  return NETWORK_DENIALS.some((sign) => sign.test(line));
}

export function isListeningDenied(): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer();
    server.once('error', ({ code }: NodeJS.ErrnoException) => resolve(code === 'EPERM' || code === 'EACCES'));
    server.listen(0, '127.0.0.1', () => server.close(() => resolve(false)));
  });
}

/** Whether the line names a place outside the project, where this process is denied in the same way. */
export function isWriteDenied(line: string, before: string[], root: string): boolean {
  const codes = Object.entries(WRITE_DENIALS).flatMap(([code, sign]) => (sign.test(line) ? code : []));
  // Cargo names the path a few lines before the reason. A line may also start with its program's path.
  const path = [...before, line].flatMap((text) => text.match(PATH) ?? []).at(-1);
  const folder = path && codes.length > 0 ? nearestFolder(path) : undefined;
  // The system's own folders refuse writes with no sandbox too.
  if (!folder || folder === dirname(folder) || /^\/(?:proc|sys|dev)(?:\/|$)/.test(folder)) return false;
  const route = relative(realpathSync(root), folder);
  if (route.split(sep)[0] !== '..' && !isAbsolute(route)) return false;
  // Here the folder's owner and mode forbid it, and no sandbox is needed to explain that.
  if (catchErrorCode(() => accessSync(folder, constants.W_OK)) === 'EACCES') return false;
  return codes.includes(catchErrorCode(() => discard(mkdtempSync(join(folder, '.omk-probe-')))) ?? '');
}

function nearestFolder(path: string): string | undefined {
  try {
    if (statSync(path).isDirectory()) return realpathSync(path);
  } catch {
    // It is not there, or out of reach.
  }
  return dirname(path) === path ? undefined : nearestFolder(dirname(path));
}

function catchErrorCode(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}
