import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '@omk-skills/adapter-kit/build';
import {
  type Finding,
  getList,
  getValue,
  harnessHome,
  type InstallContext,
  peekConfig,
} from '@omk-skills/adapter-kit/install';
import { parse } from 'smol-toml';
import { home, isOurHandler } from './entries.ts';

export const APPROVE =
  'Start `codex`, and approve the omk hooks in the review that it offers (or type /hooks).';

const configFile = (place: InstallContext): string => join(harnessHome(home, place, 'user'), 'config.toml');

function readConfig(place: InstallContext): unknown {
  try {
    return parse(readFileSync(configFile(place), 'utf8'));
  } catch {
    // Missing, or broken, which Codex reports itself.
    return undefined;
  }
}

/** We can edit a file with comments, but Codex skips it whole. */
export function strictJsonFault(file: string): Finding[] {
  if (!existsSync(file) || peekConfig(file) === undefined) return [];
  try {
    JSON.parse(readFileSync(file, 'utf8'));
    return [];
  } catch {
    return [
      {
        severity: 'error',
        message: `Codex runs no hook from ${file}, because it is not strict JSON.`,
        fix: 'Remove its comments, trailing commas or byte order mark.',
      },
    ];
  }
}

/** As Codex 0.177.3 computes it: the handler with its defaults, in JSON with sorted keys. */
function approvalHash(event: string, matcher: unknown, handler: unknown): string {
  const { command, timeout = 600, type } = handler as Record<string, unknown>;
  return `sha256:${sha256(JSON.stringify({ event_name: event, hooks: [{ async: false, command, timeout, type }], matcher }))}`;
}

function unapprovedEvents(file: string, config: unknown): string[] {
  const value = peekConfig(file);
  const spellings = existsSync(file) ? [file, join(realpathSync(join(file, '..')), 'hooks.json')] : [];
  return Object.keys(getValue(value, ['hooks']) ?? {}).filter((name) => {
    const event = name.replace(/\B[A-Z]/g, '_$&').toLowerCase();
    const isApproved = (group: unknown, index: number, handler: unknown, inner: number): boolean =>
      spellings
        .map((spelling) => getValue(config, ['hooks', 'state', `${spelling}:${event}:${index}:${inner}`]))
        .some(
          (state) =>
            getValue(state, ['enabled']) !== false &&
            getValue(state, ['trusted_hash']) === approvalHash(event, getValue(group, ['matcher']), handler),
        );
    return getList(value, 'hooks', name).some((group, index) =>
      getList(group, 'hooks').some(
        (handler, inner) => isOurHandler(handler) && !isApproved(group, index, handler, inner),
      ),
    );
  });
}

export function awaitsApproval(place: InstallContext): boolean {
  return unapprovedEvents(join(harnessHome(home, place), 'hooks.json'), readConfig(place)).length > 0;
}

export function inspect(place: InstallContext): Finding[] {
  const file = join(harnessHome(home, place), 'hooks.json');
  const config = readConfig(place);
  const findings = strictJsonFault(file);
  const unapproved = unapprovedEvents(file, config);
  if (unapproved.length > 0)
    findings.push({
      severity: 'warning',
      message: `Codex skips these ${place.scope} hooks until you approve them: ${unapproved.join(', ')}.`,
      fix: APPROVE,
    });
  if (getValue(config, ['features', 'hooks']) === false)
    findings.push({
      severity: 'error',
      message: `${configFile(place)} turns all hooks off.`,
      fix: 'Remove `hooks = false` from its [features].',
    });
  return findings;
}

export function nativeCopies(place: InstallContext): Finding[] {
  return Object.entries(getValue(readConfig(place), ['plugins']) ?? {})
    .filter(([id, plugin]) => id.startsWith('omk@') && getValue(plugin, ['enabled']) !== false)
    .map(([id]) => ({
      severity: 'error',
      message: `Codex has its own copy of the plugin, ${id}.`,
      fix: `To manage omk with omk-skills, first run \`codex plugin remove ${id}\`.`,
    }));
}
