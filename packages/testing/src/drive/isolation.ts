import { spawnSync } from 'node:child_process';

/** The words to put before a command to give it no network but loopback, if the system allows that. */
export function networkIsolation(): string[] {
  const flags = process.getuid?.() === 0 ? '-n' : '-rn';
  const script =
    '(PATH="$PATH:/usr/sbin:/sbin"; ip link set lo up || ifconfig lo up) 2>/dev/null && exec "$@"';
  const words = [flags, 'sh', '-c', script, 'sh'];
  if (spawnSync('unshare', [...words, 'true']).status === 0) return ['unshare', ...words];
  console.error('This system allows no network namespace, so the harnesses run with the network open.');
  return [];
}
