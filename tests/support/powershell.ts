import { delimiter, join } from 'node:path';
import { findExecutable } from '@omk-skills/adapter-kit/driver';
import { beforeEach } from 'vitest';
import { IS_QUICK } from './full.ts';

export const pwsh = findExecutable(
  'pwsh',
  [join(import.meta.dirname, '../../.cache/powershell/bin'), process.env.PATH].join(delimiter),
);

/** It would otherwise call home. */
export const QUIET = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };

/** Skips the enclosing suite's tests without PowerShell. In CI they fail. */
export function requirePowerShell() {
  beforeEach((context) => {
    if (IS_QUICK) context.skip('PowerShell is run by pnpm test:full');
    if (pwsh) return;
    const reason = 'pwsh is neither on PATH nor in .cache/powershell/bin';
    if (process.env.CI) throw new Error(reason);
    context.skip(reason);
  });
}
