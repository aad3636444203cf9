description: a note starts no run, and later workflows are shown it, wherever artifacts go
config:
  artifactsDir: .omc
steps:
  - user: $note we keep Node 20
    told: .omc/context/note-we-keep-node-20-
    state: false
  - { write: .omc/context/note-we-keep-node-20-1.md, text: We keep Node 20. }
  - user: $ralplan upgrade the runtime
    told: [.omc/context/note-we-keep-node-20-1.md, .omc/plans/prd-upgrade-the-runtime.md]
