description: an early edit needs the user's waiver, and a cleanup may find nothing
files:
  ok.txt: ok
config:
  verify: cat ok.txt
steps:
  - user: $cleanup the notes
  - shell: mv ok.txt early.txt
  - { omk: verify, fails: true, state: { phase: baseline } }
  - { omk: phase cleaning, refused: [failed, early.txt] }
  - { write: ok.txt, text: ok }
  - { omk: verify, state: { phase: baseline } }
  - omk: wait
  - user: waive early.txt
  - omk: phase cleaning
  - { omk: phase already-clean, state: { status: complete } }
