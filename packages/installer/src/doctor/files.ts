import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Finding } from '@omk-skills/adapter-kit/install';
import { getValue } from '@omk-skills/adapter-kit/install';
import { parseConfig } from '../config/shared-config.ts';
import { readState } from '../disk/read.ts';
import { hasHash } from '../plan/files.ts';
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
    const value = parseConfig(file, readState(file)?.contents);
    const paths = ours(value);
    const finding = (severity: Finding['severity'], fault: string): Finding[] => [
      { severity, message: `${file} ${fault}.`, fix: `Run ${reinstall(subject)}.` },
    ];
    const found = entries.map((entry) => {
      const siblings = entries.filter(({ list }) => isDeepStrictEqual(list, entry.list));
      const inList = paths.filter((path) => isDeepStrictEqual(path.slice(0, entry.list.length), entry.list));
      return { ...entry, path: inList[siblings.indexOf(entry)], isDoubled: inList.length > siblings.length };
    });
    if (found.some(({ isDoubled }) => isDoubled))
      return finding('error', 'has duplicate omk entries, so events are handled twice');
    if (found.some(({ path, addedLater }) => !path && !addedLater))
      return finding('error', "has lost omk's entries, or some of them");
    const isCurrent = found.every(({ path, item }) => {
      const present = path && getValue(value, path);
      return isDeepStrictEqual(present, item(present));
    });
    return isCurrent
      ? []
      : finding('warning', 'has omk entries that differ from those that this omk-skills writes');
  });
}
