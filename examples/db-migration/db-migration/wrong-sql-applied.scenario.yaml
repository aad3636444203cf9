description: a run that has applied other SQL than the approved cannot finish
files:
  .gitignore: db/applied.sql
  # A stand-in for your migration tool. Its database is a log of all the SQL that it has applied.
  db/migrate.mjs: |
    import assert from 'node:assert';
    import { appendFileSync, readFileSync } from 'node:fs';
    const sql = readFileSync(process.argv.at(-1), 'utf8');
    if (process.argv[2] === '--dry-run') assert.match(sql, /;$/m);
    else if (process.argv[2] === '--is-applied') assert.equal(readFileSync('db/applied.sql', 'utf8'), sql);
    else appendFileSync('db/applied.sql', sql);
steps:
  - user: $db-migration add an email to users
  - { write: <sql>, text: &sql ALTER TABLE users ADD email text; }
  - omk: verify dry-run
  - omk: phase review
  - { ask: Apply this?, options: [Approve, Revise], answer: Approve }
  - omk: phase applying
  - { write: <sql>, text: DROP TABLE users; }
  - shell: node db/migrate.mjs <sql>
  - omk: verify applied
  - { omk: phase complete, refused: db/next.sql has changed since }
  # Putting the file back does not hide that.
  - { write: <sql>, text: *sql }
  - { omk: verify applied, fails: true }
  - { omk: phase complete, refused: '"applied" failed' }
  - { omk: block 'I applied the wrong SQL', state: { status: paused } }
