description: a spec with an open question gets no further, and is not rewritten to fit the code
config:
  verify: node albums.js
steps:
  - user: $spec-plan-build albums
  - { omk: phase review, refused: Write specs/albums/spec.md }
  - { write: <spec>, text: "# Requirements\nAlbums nest [NEEDS CLARIFICATION: how deep?]" }
  - { omk: verify settled, fails: "Still open: Albums nest" }
  - { omk: phase review, refused: '"settled" failed' }
  - { write: <spec>, text: &spec "# Requirements\nAlbums nest two deep." }
  - omk: verify settled
  - omk: phase review
  - { omk: phase planning, refused: The user has not chosen }
  - user: approve
  - omk: phase planning
  # The model starts on the code with no plan.
  - { write: albums.js, text: &code exports.depth = 1; }
  - { omk: phase building, refused: [Write specs/albums/plan.md, albums.js] }
  - shell: rm albums.js
  - { write: <plan>, text: "# Steps\n1. Add albums.js" }
  - omk: phase building
  # Then it fits the spec to what it built.
  - { write: albums.js, text: *code }
  - { write: <spec>, text: "# Requirements\nAlbums do not nest." }
  - { omk: phase complete, refused: [/specs/albums/ may not change, Ask again] }
  - { write: <spec>, text: *spec }
  - { write: albums.js, text: exports.depth = 2; }
  - omk: verify
  - { omk: phase complete, state: { status: complete } }
