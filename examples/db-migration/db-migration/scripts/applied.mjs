// Passes if this very SQL is what the database has applied. db/migrate.mjs stands for your migration tool.
import { spawnSync } from 'node:child_process';

const args = ['db/migrate.mjs', '--is-applied', process.env.OMK_ARTIFACT_SQL];
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
