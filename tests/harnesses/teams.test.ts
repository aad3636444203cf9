import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '@omk-skills/adapter-kit/driver';
import { describe, expect, it } from 'vitest';
import { commit, git, repository } from '../installing/support/git.ts';
import { tempDir } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';
import { writeFiles } from './support/files.ts';
import {
  claudeCode,
  codex,
  deepseekHarness,
  eachHarness,
  kimi,
  open,
  requireHarnesses,
  sandboxFor,
} from './support/harnesses.ts';
import { cli } from './support/product.ts';
import { authorsPack, greeters, runToItsEnd } from './support/team.ts';

/** Someone with a pack of their own, and a clone of the team's project. */
async function teammate(driver, origin) {
  const sandbox = await sandboxFor(driver);
  rmSync(sandbox.project, { recursive: true });
  git(origin, 'clone', '--quiet', '.', sandbox.project);
  cli(sandbox, 'install', tempDir(authorsPack('jo', 'tidy')), '--harness', driver.id);
  return { driver, sandbox };
}

const trustInClaudeCode = ({ home, project }) =>
  writeFiles(home, { '.claude.json': { projects: { [project]: { hasTrustDialogAccepted: true } } } });

describe.each(
  [
    [claudeCode, kimi],
    [codex, deepseekHarness],
  ].map((drivers) => ({ drivers, title: drivers.map(({ id }) => id).join(' and ') })),
)('$title', ({ drivers }) => {
  requireHarnesses(...drivers);

  it("run an author's workflow from the lock beside their own, take its next release, and uninstall it", {
    timeout: 400_000,
  }, async () => {
    const published = repository(authorsPack('acme', 'ship'));
    const lead = await sandboxFor(drivers[0]);
    cli(lead, 'install', published.spec, '--scope', 'project', '--harness', drivers[0].id);
    git(lead.project, 'add', 'omk.lock.json');
    git(lead.project, 'commit', '-m', 'Lock the packs');
    commit(published.dir, authorsPack('acme', 'ship', '1.1.0'));

    for (const driver of drivers) {
      const { sandbox } = await teammate(driver, lead.project);
      const before = snapshot(sandbox.project);
      trustInClaudeCode(sandbox);
      cli(sandbox, 'install', '--locked', '--harness', driver.id);
      const first = { driver, sandbox, conversation: await open(driver, sandbox) };
      for (const prompt of ['$greet', driver === kimi ? '/skill:greet' : driver.slash('greet')])
        expect(await greeters(first.conversation, prompt), prompt).toEqual(['acme']);
      await first.conversation.close();

      expect(cli(sandbox, 'update', '--yes')).toContain('+The ship of 1.1.0.');
      const second = { driver, sandbox, conversation: await open(driver, sandbox) };
      await runToItsEnd(second, 'acme', 'ship', '1.1.0');
      await second.conversation.close();

      cli(sandbox, 'uninstall', '--scope', 'project');
      git(sandbox.project, 'checkout', 'omk.lock.json');
      rmSync(join(sandbox.project, '.omk'), { recursive: true });
      const withoutIndex = ({ '.git/index': _, ...files }) => files;
      expect(withoutIndex(snapshot(sandbox.project))).toEqual(withoutIndex(before));
    }
  });
});

eachHarness((driver) => {
  it("runs a clone's workflow beside the user's, but only once it is trusted", async () => {
    const lead = await sandboxFor(driver);
    const { spec } = repository(authorsPack('acme', 'ship'));
    cli(lead, 'install', spec, '--scope', 'project', '--harness', driver.id);
    commit(lead.project);
    const { sandbox } = await teammate(driver, lead.project);
    const untrusted = await open(driver, sandbox, { trustHooks: false });
    // Codex asks about each hook, and its driver approves either all or none.
    expect(await greeters(untrusted, 'greet everyone')).toEqual(driver === codex ? [] : ['jo']);
    await untrusted.prompt('$ship it', [step.say('No.')]);
    expect(existsSync(join(sandbox.project, '.omk'))).toBe(false);
    await untrusted.close();

    trustInClaudeCode(sandbox);
    cli(sandbox, 'install', '--locked', '--harness', driver.id);
    const trusted = { driver, sandbox, conversation: await open(driver, sandbox) };
    expect(await greeters(trusted.conversation, 'greet everyone')).toEqual(['acme']);
    await runToItsEnd(trusted, 'acme', 'ship');
    await runToItsEnd(trusted, 'jo', 'tidy');
  });
});
