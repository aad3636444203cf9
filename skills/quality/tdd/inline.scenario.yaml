description: with tests inside the source, a check still has to fail and then pass
files:
  package.json: { type: commonjs }
  sum.js: const sum = (a, b) => a - b;
config:
  verify: node sum.js
  skills: { tdd: { inlineTests: true } }
steps:
  - user: $tdd --no-review sum(2, 3) gives -1
  - omk: verify
  - { omk: phase green, refused: has to fail now }
  - shell: echo "require('node:assert').strictEqual(sum(2, 3), 5);" >> sum.js
  - { omk: verify, fails: true }
  - omk: phase green
  - { omk: phase refactor, refused: failed }
  - shell: sed 's/a - b/a + b/' sum.js > .git/green && cp .git/green sum.js
  - omk: verify
  - omk: phase refactor
  - { omk: phase complete, state: { status: complete } }
