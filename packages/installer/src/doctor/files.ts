import { join } from 'node:path';
import { parseConfig } from '../config/shared-config.ts';
import { readState } from '../disk/read.ts';
import { hasHash } from '../plan/files.ts';
import type { Finding } from '../target.ts';
import { reinstall, type Subject } from './subject.ts';

export function checkFiles(subject: Subject): Finding[] {
  const { layout, receipt } = subject;
  return Object.entries(receipt.files).flatMap(([path, hash]): Finding[] => {
    const file = join(layout.base, path);
    const state = readState(file);
    if (state && hasHash(state, hash)) return [];
    const owner = receipt.packs.find(({ files }) => files.some((one) => `/${path}`.endsWith(`/${one}`)));
    const again = reinstall(subject, owner?.name);
    if (!state) return [{ severity: 'error', message: `${file} is missing.`, fix: `Run ${again}.` }];
    return [
      {
        severity: 'warning',
        message: `${file} was edited after the install.`,
        fix: `Keep it, or run ${again} with --force to restore it.`,
      },
    ];
  });
}

export function checkEntries(subject: Subject): Finding[] {
  return subject.layout.configs.flatMap(({ file, entries, ours }): Finding[] => {
    const lists = ours(parseConfig(file, readState(file)?.contents)).map((path) =>
      path.slice(0, -1).join('/'),
    );
    const fix = `Run ${reinstall(subject)}.`;
    if (lists.length > entries.length)
      return [
        {
          severity: 'error',
          message: `${file} has duplicate omk entries, so events are handled twice.`,
          fix,
        },
      ];
    const complete = entries.every(({ list }) => lists.some((one) => one.startsWith(list.join('/'))));
    return complete
      ? []
      : [{ severity: 'error', message: `${file} has lost omk's entries, or some of them.`, fix }];
  });
}
