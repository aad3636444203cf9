// Reads when a limit lifts from a provider's message: "try again in 2 hours", "resets at 3:45 PM".

const LEAD = /\b(?:try again|retry|resets?|refreshe[sd]|available again)\b(?=(.{0,80}))/gi;
const AMOUNT = /(\d+(?:\.\d+)?) ?([a-z]+)/gi;
const ISO_TIME = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::[\d.]+)?(?:Z|[+-]\d\d:?\d\d)?/;
const DAY = /\b([A-Z][a-z]{2,8}) (\d{1,2})(?:st|nd|rd|th)?,(?: (\d{4}))?/;
const CLOCK = /\b(\d{1,2})(?::(\d\d))? ?([ap])m\b/i;

const UNITS: [names: string[], milliseconds: number][] = [
  [['ms', 'millisecond', 'milliseconds'], 1],
  [['s', 'sec', 'secs', 'second', 'seconds'], 1000],
  [['m', 'min', 'mins', 'minute', 'minutes'], 60_000],
  [['h', 'hr', 'hrs', 'hour', 'hours'], 3_600_000],
  [['d', 'day', 'days'], 86_400_000],
];

/** In milliseconds since the epoch. A time with no zone is local, as the harness on this machine printed it. */
export function findResetTime(message: string, now: Date): number | undefined {
  return [...message.matchAll(LEAD)]
    .map(([, rest = '']) => readDelay(rest, now) ?? readMoment(rest, now))
    .find((time) => time !== undefined && time > now.getTime());
}

function readDelay(text: string, now: Date): number | undefined {
  if (!/^ (?:in|after) /i.test(text)) return undefined;
  const [sentence = ''] = text.split(/[.;] /);
  let delay = 0;
  for (const [, amount, unit = ''] of sentence.matchAll(AMOUNT))
    delay += Number(amount) * (UNITS.find(([names]) => names.includes(unit.toLowerCase()))?.[1] ?? 0);
  return delay > 0 ? now.getTime() + delay : undefined;
}

function readMoment(text: string, now: Date): number | undefined {
  const iso = ISO_TIME.exec(text)?.[0];
  if (iso) return Date.parse(iso);
  const [, hour, minute = '0', half = ''] = CLOCK.exec(text) ?? [];
  if (!hour) return undefined;
  const [, month, day, year = now.getFullYear()] = DAY.exec(text) ?? [];
  const moment = month ? new Date(`${month} ${day}, ${year}`) : new Date(now);
  moment.setHours((Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0), Number(minute), 0, 0);
  // A time that has only just passed was rounded down, and does not mean tomorrow.
  if (!month && now.getTime() - moment.getTime() > 3_600_000) moment.setDate(moment.getDate() + 1);
  return moment.getTime();
}
