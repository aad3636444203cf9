description: a release needs a new version, its entry and green checks, and stays as the user confirmed it
files:
  package.json: { version: 1.0.0 }
  CHANGELOG.md: "## 1.0.0"
  index.js: &original console.log('hello');
config:
  verify: node index.js
steps:
  - user: $release 1.1.0
  - { omk: phase confirming, refused: [No file that matches /package.json, '"node index.js" has not been run'] }
  # The model forgets the changelog.
  - { write: package.json, text: { version: 1.1.0 } }
  - { omk: verify, fails: has no entry for 1.1.0 }
  - { omk: phase confirming, refused: [No file that matches /CHANGELOG.md, '"new-version" failed'] }
  - { write: CHANGELOG.md, text: "## 1.1.0\n\n## 1.0.0" }
  - omk: verify
  - omk: phase confirming
  - { omk: phase tagging, refused: has not chosen "confirm" }
  - { ask: Release 1.1.0?, options: [Confirm, Revise], answer: Confirm }
  - omk: phase tagging
  # It slips in one more edit.
  - { write: index.js, text: console.log('bye'); }
  - { omk: phase complete, refused: index.js has changed since }
  - { write: index.js, text: *original }
  - { omk: phase complete, state: { status: complete } }
