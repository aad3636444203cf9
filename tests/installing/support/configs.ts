import fc from 'fast-check';

const eol = fc.constantFrom('\n', '\r\n');
const words = fc.constantFrom('say "hi", ok', 'echo // not a comment', '中文 ]}', 'a, /* b */', '# c', 'omk');

/** The value as JSON, with any spacing, comments and trailing commas. */
function messyJson(value: unknown, gaps: fc.Stream<string>, trailing: boolean): string {
  const gap = () => gaps.next().value;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const members = Object.entries(value).map(
    ([key, held]) =>
      `${gap()}${isList ? '' : `${JSON.stringify(key)}:${gap()}`}${messyJson(held, gaps, trailing)}${gap()}`,
  );
  const inside = members.length > 0 ? members.join(',') + (trailing ? `,${gap()}` : '') : gap();
  return isList ? `[${inside}]` : `{${inside}}`;
}

function jsonFile(value: fc.Arbitrary<unknown>) {
  const gaps = fc.infiniteStream(
    fc.constantFrom('', '', ' ', '\n', '\n\t', '\n   ', '\n\n', ' // a, b]\n', ' /* c, "d" */ '),
  );
  const messy = fc
    .tuple(value, gaps, fc.boolean())
    .map(
      ([one, stream, trailing]) =>
        stream.next().value + messyJson(one, stream, trailing) + stream.next().value,
    );
  const neat = fc
    .tuple(value, fc.constantFrom(0, 1, 4, '\t'))
    .map(([one, indent]) => JSON.stringify(one, null, indent));
  return dressed(
    fc.oneof(
      { arbitrary: messy, weight: 5 },
      { arbitrary: neat, weight: 2 },
      fc.constantFrom('', '\n', '// mine', '/* mine */\n'),
    ),
  );
}

function dressed(text: fc.Arbitrary<string>) {
  return fc
    .tuple(fc.constantFrom('', '', '\uFEFF'), text, eol)
    .map(([bom, body, ending]) => bom + body.replaceAll('\n', ending));
}

const groups = fc.array(
  fc.record(
    {
      matcher: words,
      hooks: fc.array(fc.record({ type: fc.constant('command'), command: words }), { maxLength: 2 }),
    },
    { requiredKeys: ['hooks'] },
  ),
  { maxLength: 2 },
);
const some = <T>(keys: T) => fc.record(keys, { requiredKeys: [] });
const codexHooks = jsonFile(
  some({ description: words, hooks: some({ Stop: groups, PreToolUse: groups, UserPromptSubmit: groups }) }),
);
const kimiPlugins = jsonFile(
  some({
    version: fc.constant(1),
    plugins: fc.array(fc.record({ id: fc.constantFrom('a', 'b'), root: words }), { maxLength: 2 }),
  }),
);

const row = fc.constantFrom(
  '- id: a\n  disabled: true',
  '-   id: b   # why\n    config:\n        path: !!js process.cwd()',
  '- insert:\n  - id: c\n    name: "c"\n    # inside',
  '- { id: d, disabled: true }',
  '-\n  id: e\n  config:\n    text: |\n      one\n      - two',
  '- id: f\n  config:',
);
const filler = fc.constantFrom('', '', '# note\n', '\n');
const blockList = fc
  .tuple(
    fc.constantFrom('', '---\n'),
    fc.array(fc.tuple(filler, row), { minLength: 1, maxLength: 3 }),
    fc.constantFrom('', '  '),
    fc.constantFrom('', '\n', '\n\n# end\n', '\n# end', '\n...\n'),
  )
  .map(
    ([start, rows, indent, end]) =>
      start + rows.map((parts) => parts.join('').replace(/^(?=.)/gm, indent)).join('\n') + end,
  );
const otherYaml = fc.constantFrom(
  '',
  '\n',
  '# mine',
  '# mine\n',
  '---\n',
  '[]',
  '# mine\n[]\n',
  '[ ] # none\n',
  '[{ id: a }]\n',
  '[\n  { id: a }, # why\n]\n',
);
const dshPatch = dressed(fc.oneof({ arbitrary: blockList, weight: 2 }, otherYaml));

const placed = (text: fc.Arbitrary<string>) =>
  fc.option(fc.record({ text, mode: fc.constantFrom(0o600, 0o644, 0o664), linked: fc.boolean() }), {
    nil: undefined,
  });

/** The three shared files, each absent, plain, or a link into a dotfiles folder. */
export const configs = fc.record({
  '.codex/hooks.json': placed(codexHooks),
  '.kimi-code/plugins/installed.json': placed(kimiPlugins),
  '.dsh/cordis.patch.yml': placed(dshPatch),
});
