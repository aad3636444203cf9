import type { OutputFile } from '@omk-skills/adapter-kit/build';

// ESLint warns of an `eslint-disable` that silences nothing, so the file gets a rule that it is sure to break.
const NOTICE = `/* eslint-disable */
/* eslint max-lines: [2, 1] */
// biome-ignore-all lint: written by omk-skills
// biome-ignore-all format: written by omk-skills
// biome-ignore-all assist: written by omk-skills
// @ts-nocheck
`;

/** Keeps a project's own linters off the code that we put among its files. */
export function unlinted(file: OutputFile): OutputFile {
  if (!/\.[cm]?[jt]s$/.test(file.path)) return file;
  const code = Buffer.from(file.contents).toString();
  return { ...file, contents: code.replace(/^(#!.*\n)?/, (shebang) => shebang + NOTICE) };
}
