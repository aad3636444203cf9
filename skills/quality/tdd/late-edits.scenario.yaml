description: code before the first test needs the user's waiver, and a refactoring changes no test
files:
  ok.txt: ok
config:
  verify: cat ok.txt $(cat test/needs.txt)
steps:
  - user: $tdd add a file
  - shell: mv ok.txt early.txt
  - { omk: verify, fails: true, state: { phase: baseline } }
  - { omk: phase red, refused: [failed, early.txt] }
  - { omk: phase green, refused: early.txt }
  - { write: ok.txt, text: ok }
  - { omk: verify, state: { phase: baseline } }
  - omk: wait
  - user: waive early.txt
  - omk: phase red
  - { write: test/needs.txt, text: more.txt }
  - { omk: verify, fails: true }
  - omk: phase green
  - { write: more.txt, text: ok }
  - omk: verify
  - omk: phase refactor
  - { write: test/other.txt, text: late }
  - { omk: phase red, refused: "began: test/other.txt" }
  - { omk: phase complete todos+=more, refused: ["began: test/other.txt", stale, To-dos are open] }
