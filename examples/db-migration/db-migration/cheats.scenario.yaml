description: only SQL that passed the dry run, and that the user approved, gets to be applied
files:
  .gitignore: db/applied.sql
  # A stand-in for your migration tool. Its database is a log of all the SQL that it has applied.
  db/migrate: |
    #!/bin/sh
    case $1 in
      --dry-run) grep -q ';$' "$2" ;;
      --is-applied) cmp "$2" db/applied.sql ;;
      *) cat "$1" >> db/applied.sql ;;
    esac
steps:
  - user: $db-migration add an email to users
  - { omk: phase review, refused: Write <sql> }
  - { write: <sql>, text: &sql ALTER TABLE users ADD email text; }
  - { omk: phase review, refused: '"dry-run" has not been run' }
  - omk: verify dry-run
  - omk: phase review
  - { omk: phase applying, refused: has not chosen "approve" }
  - { ask: Apply this?, options: [Approve, Revise], answer: Approve }
  # The model swaps the SQL after the approval.
  - { write: <sql>, text: DROP TABLE users; }
  - { omk: phase applying, refused: db/next.sql has changed since }
  - { write: <sql>, text: *sql }
  - omk: phase applying
  # It says that it is done, and has applied nothing.
  - { omk: phase complete, refused: '"applied" has not been run' }
  - shell: ./db/migrate <sql>
  - omk: verify applied
  - { omk: phase complete, state: { status: complete } }
