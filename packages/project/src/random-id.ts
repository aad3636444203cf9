/** Eight random hex digits. They need only differ, not be secret, so `crypto` need not be loaded. */
export function randomId(): string {
  return Math.floor(Math.random() * 2 ** 32)
    .toString(16)
    .padStart(8, '0');
}
