description: a task that changes nothing or is left open needs a reason, and one that is added is done too
files:
  tasks.md: |
    - [ ] Add check.js
    - [ ] Try it on a phone
  check.js: ""
config:
  verify: node check.js
steps:
  - { user: $ralph --review-each fix what is open in tasks.md, state: { phase: deciding } }
  - { omk: phase tasks, state: { skill: ralph-task } }
  - { omk: phase unchanged, refused: ["`note` is not set", has not been run, has not reviewed] }
  - { omk: phase left, refused: ["`note` is not set", has not been run] }
  - { omk: phase done, refused: has not reviewed }
  - omk: verify
  - { delegate: architect, reply: "VERDICT: APPROVE" }
  - { omk: phase unchanged, with: { note: It is there. } }
  - { omk: phase left --onward, with: { note: It needs a phone. }, files: { tasks.md: "[ ] Try it on a phone" } }
  - { write: tasks.md, text: "- [x] Add check.js\n- [ ] Try it on a phone\n- [ ] Add help.js\n" }
  - { omk: phase complete, refused: "Tasks of the plan are open: Add help.js" }
  - { omk: phase tasks, state: { skill: ralph-task } }
