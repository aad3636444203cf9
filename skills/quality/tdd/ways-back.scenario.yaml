description: a test of a module that is not there yet is red, a wrong test is fixed in red, and a test that passes at once needs no green
files:
  package.json: { type: commonjs }
  sum.js: module.exports = (a, b) => a + b;
  sum.test.js: require('node:assert').strictEqual(require('./sum.js')(2, 0), 2);
config:
  verify: [{ name: test, run: node sum.test.js }]
steps:
  - user: $tdd add twice()
  - omk: verify
  - { omk: phase refactor, refused: Only after a whole cycle }
  - shell: echo "require('node:assert').strictEqual(require('./twice.js')(2), 5);" >> sum.test.js
  - { omk: verify, fails: true }
  - omk: phase green
  - { write: twice.js, text: "module.exports = (a) => 2 * a;" }
  - { omk: verify, fails: true }
  - { omk: phase red, refused: First undo }
  - shell: rm twice.js
  - omk: phase red
  - shell: sed 's/, 5)/, 4)/' sum.test.js > .git/red && cp .git/red sum.test.js
  - { omk: phase green, refused: stale }
  - { omk: verify, fails: true }
  - omk: phase green
  - { write: twice.js, text: "module.exports = (a) => 2 * a;" }
  - omk: verify
  - omk: phase refactor
  - { write: twice.js, text: "module.exports = (a) => a + a;" }
  - { omk: phase red, refused: stale }
  - omk: verify
  - omk: phase red
  - shell: echo "require('node:assert').strictEqual(require('./twice.js')(0), 0);" >> sum.test.js
  - omk: verify
  - { omk: phase green, refused: '"test" passes' }
  - omk: phase refactor
  - { delegate: code-reviewer, reply: "VERDICT: APPROVE" }
  - { omk: phase complete, state: { status: complete } }
