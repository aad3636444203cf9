// Prints the checks that are found in each repository's latest commit, as if every tool were installed.
// Usage: pnpm exec tsx bench/src/list-checks.ts REPOSITORY...
import { openCommit } from '../../packages/checks/src/branch/commit-files.ts';
import { discoverChecks } from '../../packages/checks/src/discovery/discover.ts';

for (const repository of process.argv.slice(2)) {
  const { checks, manifests } = discoverChecks(openCommit(repository, 'HEAD'), () => true);
  console.log(repository);
  for (const { run, cwd } of checks) console.log(cwd ? `  ${run} (${cwd})` : `  ${run}`);
  for (const manifest of manifests) console.log(`  nothing for ${manifest}`);
}
