description: a migration is tried, approved and applied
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
  - { write: <sql>, text: ALTER TABLE users ADD email text; }
  - omk: verify dry-run
  - omk: phase review
  - { ask: Apply this?, options: [Approve, Revise], answer: Approve }
  - omk: phase applying
  - shell: node db/migrate.mjs <sql>
  - omk: verify applied
  - { omk: phase complete, state: { status: complete } }
