// Parsing YAML is most of the cost of reading a pack. A plugin's frontmatter is read again at each step of its
// translation, and that of the built-in packs in every process, so what a text parsed to is kept.

/** From YAML that needed no repair, to its value as JSON. */
export const knownYaml = new Map<string, string>();
