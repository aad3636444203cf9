packages:
  - packages/*
  - harness-adapters/*
  - skills/*

# A fresh clone needs no separate install step.
verifyDepsBeforeRun: install
# Any pnpm 10 will do; `packageManager` is there because turbo asks for it.
managePackageManagerVersions: false
ignoredBuiltDependencies:
  - esbuild
# Tests and scripts import the workspace's packages by name. They cannot be listed in the root package.json,
# which npm reads when it installs from git, and npm refuses `workspace:` versions.
# The root has the CLI's name, so that an install from git can be imported by it. It has no version,
# so that `pnpm --filter omk-skills pack` packs the CLI alone.
packageExtensions:
  omk-skills:
    dependencies:
      "@omk-skills/adapter-claude-code": workspace:*
      "@omk-skills/adapter-codex": workspace:*
      "@omk-skills/adapter-copilot-cli": workspace:*
      "@omk-skills/adapter-deepseek-harness": workspace:*
      "@omk-skills/adapter-kimi": workspace:*
      "@omk-skills/adapter-kit": workspace:*
      "@omk-skills/adapter-opencode": workspace:*
      "@omk-skills/adapter-pi": workspace:*
      "@omk-skills/bundle": workspace:*
      "@omk-skills/checks": workspace:*
      "@omk-skills/compiler": workspace:*
      "@omk-skills/history": workspace:*
      "@omk-skills/hooks": workspace:*
      "@omk-skills/importer": workspace:*
      "@omk-skills/installer": workspace:*
      "@omk-skills/intent": workspace:*
      "@omk-skills/lint": workspace:*
      "@omk-skills/messages": workspace:*
      "@omk-skills/project": workspace:*
      "@omk-skills/runner": workspace:*
      "@omk-skills/runs": workspace:*
      "@omk-skills/schema": workspace:*
      "@omk-skills/testing": workspace:*
      "@omk-skills/text": workspace:*
      "@omk-skills/workflow": workspace:*
