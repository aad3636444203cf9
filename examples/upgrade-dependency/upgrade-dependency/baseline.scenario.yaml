description: an upgrade starts from green checks and untouched files, unless the user waives one
files:
  ok.txt: ok
config:
  verify: cat ok.txt
steps:
  - user: $upgrade-dependency greet 2
  - shell: mv ok.txt early.txt
  - { omk: verify, fails: true, state: { phase: baseline } }
  - { omk: phase upgrading, refused: [failed, early.txt] }
  - { write: ok.txt, text: ok }
  - { omk: verify, state: { phase: baseline } }
  - omk: wait
  - user: waive early.txt
  - omk: phase upgrading
  - { write: package.json, text: { dependencies: { greet: 2.0.0 } } }
  - { omk: phase complete, refused: stale }
