description: a spec that exists is taken up, approved, planned and built
files:
  specs/albums/spec.md: "# Requirements\nPhotos can be put in albums."
config:
  verify: node albums.js
steps:
  - user: $spec-plan-build carry out specs/albums/spec.md
    state: { artifacts: { spec: specs/albums/spec.md, plan: specs/albums/plan.md } }
  - omk: verify settled
  - omk: phase review
  - user: approve
  - omk: phase planning
  - { write: <plan>, text: "# Steps\n1. Add albums.js" }
  - omk: phase building
  - { write: albums.js, text: exports.albums = new Map(); }
  - omk: verify
  - { omk: phase complete, state: { status: complete } }
