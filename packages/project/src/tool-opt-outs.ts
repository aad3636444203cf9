/** Settings files, by name, that keep a project's own formatters and linters from judging a folder of ours. */
export const TOOL_OPT_OUTS = {
  // Prettier reads no ignore file but the top one. A worktree of an earlier release is still to be checked.
  '.prettierrc':
    '{ "overrides": [{ "files": "**/*", "excludeFiles": "worktrees/**", "options": { "requirePragma": true, "parser": "markdown" } }] }',
  'biome.json': '{ "root": false, "files": { "includes": ["!**"] } }',
  '.markdownlint-cli2.jsonc': '{ "ignores": ["**"] }',
  '.ruff.toml': 'exclude = ["*"]',
};
