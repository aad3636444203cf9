import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { tempDir } from '../../support/cli.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Verdaccio on loopback, with no registry behind it, and an environment in which npm knows of no other. */
export async function startRegistry(nodeFolder: string) {
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}/`;
  const config = {
    storage: './storage',
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'error' },
  };
  const dir = tempDir({
    'config.yaml': JSON.stringify(config),
    npmrc: `registry=${url}\n//${address}/:_authToken=dummy\n`,
    empty: '',
  });
  const verdaccio = join(import.meta.dirname, '../node_modules/verdaccio/bin/verdaccio');
  const server = spawn(
    join(nodeFolder, 'node'),
    [verdaccio, '--config', join(dir, 'config.yaml'), '--listen', address],
    { env: { HOME: dir }, stdio: ['ignore', 'ignore', 'inherit'] },
  );
  onTestFinished(() => void server.kill());
  await vi.waitFor(() => fetch(`${url}-/ping`), { timeout: 60_000, interval: 200 });

  const env = {
    PATH: process.env.PATH,
    HOME: tempDir(),
    npm_config_userconfig: join(dir, 'npmrc'),
    npm_config_globalconfig: join(dir, 'empty'),
    // A request for any other host, say from a `publishConfig`, would go to a port where nothing listens.
    npm_config_https_proxy: `http://127.0.0.1:${await freePort()}`,
    npm_config_noproxy: '127.0.0.1',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    TURBO_TELEMETRY_DISABLED: '1',
  };
  return { url, env };
}

/** Verdaccio ignores `access`. This stands in front of it, notes what npm asks for, and hides what is not public. */
export async function startFront(registryUrl: string) {
  const address = `127.0.0.1:${await freePort()}`;
  const dir = tempDir({
    'access.json': '{}',
    npmrc: `registry=http://${address}/\n//${address}/:_authToken=dummy\n`,
  });
  const script = join(import.meta.dirname, 'front.cjs');
  const server = spawn(process.execPath, [script, address, registryUrl], { cwd: dir, stdio: 'inherit' });
  onTestFinished(() => void server.kill());
  await vi.waitFor(() => fetch(`http://${address}/-/ping`), { timeout: 60_000, interval: 200 });
  return {
    env: { npm_config_userconfig: join(dir, 'npmrc') },
    readAccess: () => JSON.parse(readFileSync(join(dir, 'access.json'), 'utf8')),
  };
}
