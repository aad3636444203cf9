/** The words around the path of a file that has open tasks. */
export const plan = {
  /** They ask for its tasks to be done. */
  carryOut: `
    carry out, carry through, carry on with, implement, execute, run, do, finish, complete, build, follow, apply
    work through, work on, work off, go through, run through, continue, continue with, resume, start, tackle
  `,

  /** They may stand anywhere in such a request, and add nothing to it. */
  fillers: `
    the, this, my, our, a, all, all of, every, each, everything, of, in, at, from, on, and, it, now
    plan, implementation plan, task, tasks, task list, steps, items, checklist, file, change, spec, feature
    remaining, open, unchecked, rest, whole, to the end, one by one, one at a time, one task at a time, in order
  `,

  /** They open a request about the file's own text. */
  editsText: `
    translate, proofread, spellcheck, reformat, reword, rename, summarize, summarise, sort, reorder
    fix the typo, fix the typos, fix a typo, fix typo, fix typos, fix the spelling, fix the formatting
    fix the grammar, fix the link, fix the links, fix the broken link, fix the broken links
    add an item, add a line, add a note, add an entry, add a task, add a section
  `,
};
