import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Finding,
  findProgram,
  harnessHome,
  type Installation,
  type InstallContext,
  versionText,
} from '@omk-skills/adapter-kit/install';

const MAX_SHIM_BYTES = 16_384;

/** Spares the second or more that Kimi Code takes to print its version. */
function isKimiCode(program: string): boolean {
  const shim = statSync(program).size < MAX_SHIM_BYTES ? readFileSync(program, 'utf8') : '';
  return `${realpathSync(program)} ${shim}`.includes('kimi-code');
}

/** The Python kimi-cli is also called `kimi`, and keeps its files in ~/.kimi. */
export function findKimiCli(installation: Installation, place: InstallContext): Finding | undefined {
  const program = findProgram(installation.program, place);
  const isOld = program
    ? !isKimiCode(program) && /^kimi(-cli)?,? version/i.test(versionText(installation, place) ?? '')
    : existsSync(place.env.KIMI_SHARE_DIR ?? join(place.home, '.kimi')) &&
      !existsSync(join(harnessHome(installation.home, place, 'user'), 'config.toml'));
  if (!isOld) return undefined;
  return {
    severity: 'warning',
    message:
      'Only the older Python kimi-cli was found, and it cannot run these workflows: Kimi Code is needed.',
    fix: 'Install it with `npm install -g @moonshot-ai/kimi-code`.',
  };
}
