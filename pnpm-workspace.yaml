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
