/** The words around a skill's name or trigger phrase that tell an order from talk about the skill. */
export const start = {
  // Before the name

  /** Verbs whose object is the skill to run. */
  runVerbs: `
    use, run, rerun, re run, start, restart, begin, launch, invoke, trigger, activate, execute, try, resume
    continue, do, perform, have, let, ask, get, throw, give me, give it, give this, give this branch
    hit it with, kick off, fire off, fire up, spin up, switch to, go with, go for, go into, go through, go ahead with
    start with, begin with, proceed with, continue with, finish with, hand it to, hand this to
    hand it over to, hand it off to, hand this off to, give it to, give this to, pass it to, leave it to
    run it through, run this through, i need, we need, need, gonna need, i want, i'd like, i would like
    i'd love, i'd use, i'd appreciate, time for, can i get, this needs, it needs, this is a job for
    this looks like a job for, would you mind running, would you mind using, would you mind doing, try using
    try running, take a, take another, kick, hand this over to, hand over to, hand off to, pass this to
    leave this to, mind running, mind using, unleash, bring in, fire, turn on, run with, i'd really like
    i really need, i really want, we really need, we want, we'd like
  `,

  /** What may stand between such a verb and the name. */
  articles: 'a, an, the, another, quick, full, proper, thorough, real, one more',

  /** Words that make a question a request. */
  requests: `
    can you, could you, would you, will you, you could, please, why not, why don't you, how about, can i get
    let's, help me, time to, go ahead and, mind running, mind using, i want you to, i need you to
    i'd like you to, i would like you to
  `,

  /** Words that ask for a trigger phrase. Before a name, they may only ask what is possible. */
  suggestions: 'can we, could we, shall we',

  /** Words that make an order of a name with no verb: "now $ralph". */
  urgings: "now, first, next, then, please, just, go, let's, yes, can you, could you, time to",

  /** Words that begin a new thought, even with no comma before them. */
  turns: "so, but, please, let's, can you, could you",

  /** Words that add a step to the one before. */
  nextSteps: 'and, then, after that, afterwards',

  /** Of those, the words that put a skill off until another is done. */
  laterSteps: 'then, after that, afterwards',

  /** Words between the names of a list. */
  listWords: 'and, or, nor, etc',

  /** Words that say that something is wrong, which is a reason to run a skill. */
  troubles: `
    red, red again, broken, broken again, failing, failing again, fails, flaky, flaky again, is slow, crashes
    a mess, stuck, is down
  `,

  /** Words after which a name is the tool for the work before it. */
  means: 'with, using, via',

  /** Words that make "with $name" part of the work's description, and not its tool. */
  descriptions: `
    that, which, when, where, how, why, problem, problems, issue, issues, wrong, happens, trouble, conflict
    familiar, comfortable, started, docs, documentation, readme, tutorial, guide, section, example, examples
    variable, variables, undefined, unused, string, value, compatible, compatibility, integration, away, rid
    php, sh, ps1, template, parameter
  `,

  /** Words that leave a clause unfinished, so that a name after them is part of it. */
  danglers: `
    the, a, an, my, your, our, this, that, of, to, for, from, about, on, in, at, by, into, as, than, like, or
    with, vs, and, is, are, was, be, until, before, after, around, broken, anything, everything, nothing, old
  `,

  /** Words that show a sentence to report, teach or imagine a command. */
  reports: `
    say, says, said, saying, tell, tells, told, telling, wrote, reads, asked, according, suggests, suggested
    recommends, recommended, example, e g, usage, syntax, commands, skills, options, translate, how to, people
    users, usually, normally, typically, always, sometimes, often, whenever, every time, next time, in future
    in the future, from now on, apparently, imagine, suppose, tip, title, heading, label, message, comment
  `,

  /** What ends a clause that introduces someone's words, an example or a habit. */
  sayings: `
    say, says, said, saying, wrote, reads, told me, asked, suggests, suggested, recommends, example, e g
    instance, usually, normally, typically, next time, in future, in the future, from now on, apparently
    imagine, suppose
  `,

  /** What may stand before the colon in "Next step: run $ralph". After any other label, a command is only shown. */
  labels: `
    task, your task, next, next up, next step, step, step 1, step 2, step 3, step 4, now, then, first
    request, action, goal, one more thing, last thing, do this, update, urgent, ready for review
    change of plan
  `,

  /** What opens a clause that makes a command conditional, and so not one for here and now. */
  conditions: 'if, unless, when i, when we, when they',

  /** A whole clause that forbids what follows: "don't, under any circumstances, run". */
  prohibitions: "don't, do not, never, please don't, please do not",

  /** What opens a clause that places a name in some code or text. */
  places: 'in, to, inside, on line',

  pastTimes: `
    yesterday, last night, last time, last week, last run, last month, earlier, this morning, previously
    overnight, the other day, ago, from yesterday, from earlier, from last, from this morning
  `,

  futureTimes: 'tomorrow, later, next time, next week, next sprint, someday, some day, eventually, not yet',

  /** Praise or thanks. A name after it is being spoken to. */
  praise: `
    thanks, thank you, good job, great job, nice job, good work, great work, nice work, well done, nice one
    bravo, kudos, cheers, love, favourite, favorite, best, goodbye, bye, awesome, amazing, nice
  `,

  /** Words of a question that a lone name may be the answer to. */
  skillQuestions: 'which, skill, command, what did, what was, guess',

  /** Words that can end an order though they look like verbs, which would take the name for their object. */
  workNouns: 'test, build, review, passing, working, failing, fixed, done, finished, merged',

  /** Beside `$cancel`, words that give the reason for it. */
  protests: `
    stop, abort, wrong, wrong file, wrong branch, wrong repo, enough, i said, no, wait, forget it
    that's enough, this is wrong, this isn't working, it's not working, i changed my mind, never mind
    for the last time, don't do that, don't do this, that's not what i wanted, that's not what i asked for
    that's not what i meant, what are you doing, no no
  `,

  /** What a topic opens with, in a language that puts the topic before the verb. */
  topics: '',
  /** Or what it ends with: a part of the project, or a time, as in "before the commit". */
  topicEndings: '',
  /** The verbs that may follow a topic. */
  topicVerbs: '',

  /** What stands before the colon of a line that announces pasted text. */
  pasteAnnouncers: `
    log, logs, output, error, script, code, message, email, says, said, wrote, reproduce, repro, example
    examples, wiki, readme, docs, usage, text, line, lines
  `,

  // After the name

  /** What may follow a name that was asked for, other than a verb. */
  taskLinks: `
    on, to, for, until, till, over, against, across, into, of, about, with, at, through, here, again, now
    first, next, then, and, please, instead, directly, anyway, so, since, because, before, after, without
    going, it, this, that, these, those, them, the, my, our, all, everything, a, an, why, how, what, where
    out, one more, thanks, rather than, when you're done, while, asap, real quick, me, in parallel
    in a loop, in the background, in this repo, in src, in packages, off on, loose on
  `,

  /** Of those, the words that are left out of the task. */
  droppedLinks: 'to, on, for',

  /** What a task may open with though it looks like a remark. */
  taskOpeners: `
    one worker, one agent, advanced, automated, distributed, scheduled, shared, nested, unused, staged, unstaged, uncommitted
    saved searches, deprecated, duplicated, unexpected, embedded, encrypted, unified, centralized
    personalized, federated, signed, delayed, corrupted, orphaned, outdated, paginated, cached, has to, must
    is there, can you, could you, can we, would you, do not, failed requests, failed tests, failed jobs
    failed payments, changed files, modified files, crashes at, crashes of, crashes in, cannot find
    can't find, best way
  `,

  /** Words for the skill itself, as in "the $ralph skill". */
  skillNouns: 'skill, mode, loop, command, workflow, pass, session, run',

  /** Words that may stand between a name and its verb. */
  adverbs: `
    still, always, never, just, only, also, already, really, actually, often, sometimes, usually, finally, totally
    basically, apparently, probably, definitely, completely, somehow, kinda, sure, itself, here, now, once, again
  `,

  /** What opens a remark on the name before it. Regular verbs in -ed and -s need no entry. */
  remarkOpeners: `
    s, is, isn't, was, wasn't, are, aren't, were, has, hasn't, had, have been, does, doesn't, did, didn't
    can, can't, cannot, could, couldn't, will, won't, would, wouldn't, should, shouldn't, may, might, vs
    versus, or, and $, $, ran, broke, took, went, got, made, wrote, rewrote, found, kept, left, gave, said
    told, thought, ate, spent, built, caught, hung, froze, lost, forgot, threw, sent, came, felt, became
    began, chose, quit, hit, blew, undid, overwrote, stuck, done, put the, cost me, set the, seems, looks
    sounds, feels, keeps, works, takes, costs, saves, writes, creates, makes, gives, gets, says, thinks
    wants, needs a, uses, runs, outputs, spawns, starts, stops, finishes, ignores, deletes, asks, generates
    produces, rocks, sucks, rules, exists, means, goes, loops, burns, eats, helps, tends, lets, supports
    requires, refuses, commits to, variable, var, docs, documentation, output, results, result, findings
    report, feedback, comments, name, not working, not needed, not now, too, so slow, ftw, thank you
    good job, great job, nice work, well done, as a, as an, as the, out of, from the list, to be, to stop
    to not, to hold, to store, and it, and you'll, in the template, in the docs, in the readme
    in the string, in the query, explained, hangs, fails, freezes, breaks, crashes, dies, errors out
    times out, slows, you did, you were, you are, you're, you've, you broke, you rock, thanks, good bot
    good stuff, great work, nice one, nice job, best, fix worked, fix was, fix is, fix didn't, review was
    review is, review found, review says, plan was, plan is, plan looks, all done, all good, all green, sat
    shot, drove, won, beat, understood, knew, saw, brought, held, led, fell, stood, slept, taught, stinks
    no longer, not responding, not stopping, not found, taking, being, acting, almost, nearly, pretty, very
    super, way too, kind of, sort of, all clear, spot on, as usual, success, misread, misunderstood, mistook
    redid, rebuilt, reran, overdid, overshot, withdrew, dug, drew, flew, grew, meant, paid, sold, tore, woke
    struck, swept, spun, stole, shook, sped, heard, hid, dealt, fed, fought, met, rose, sank, bit, burnt
    learnt, laid, that was, that worked, that did it, it worked, it was great, that's great, that's better
    this is great, this is amazing, i love, we love, i hate, mentions
  `,

  /** Words that describe the name before them, as in "$ralph on my laptop is slow". */
  prepositions: 'on, in, with, at, from, for, after, under, without, plus, by',

  /** What then shows that a statement follows. */
  linkingVerbs: `
    is, isn't, was, wasn't, has, had, does, doesn't, did, didn't, will, won't, can't, would, never, always
    keeps, seems, works, worked, fails, failed, hangs, crashes, crashed, broke, took, takes, went, left
    made, feels, gets, got, costs
  `,

  /** Words in -s or -ly that may open a task, and are no verb or adverb there. */
  nouns: `
    users, customers, admins, clients, accounts, tests, specs, logs, errors, warnings, exceptions, bugs
    requests, responses, queries, jobs, workers, tasks, emails, notifications, messages, webhooks, events
    payments, orders, invoices, refunds, prices, totals, discounts, coupons, subscriptions, sessions, tokens
    cookies, passwords, permissions, logins, signups, uploads, downloads, images, files, pages, links
    buttons, forms, settings, changes, commits, builds, deploys, deployments, releases, migrations
    dependencies, types, imports, exports, routes, endpoints, apis, metrics, analytics, dates, timestamps
    timeouts, retries, connections, pods, containers, secrets, keys, backups, items, products, rows, numbers
    videos, players, enemies, sales, stats, postgres, kubernetes, redis, nodejs, nextjs, rails, windows
    macos, jenkins, cors, https, saas, reply, supply, assembly, anomaly, family, roles, teams, charts
    alerts, avatars, attachments, components, modules, services, packages, scripts, values, amounts
    redirects, bookings, carts, tickets, credentials, certificates, plugins, themes, fonts, icons, options
    features, fixtures, snapshots, websockets, threads, queues
  `,

  /** Words that show the word before them to be a plural noun. */
  afterPlurals: `
    are, aren't, were, weren't, have, haven't, do, don't, can, can't, cannot, should, must, will, won't, get
    keep, fail, go, need, take, stop, of, and, page, module, service, feature, system, api, table, screen
    flow, folder, bug
  `,

  /** Verbs whose past tense looks like an order. */
  unchangedPasts: 'split, set, cut, put, read, let, shut, spread, reset, upset',

  /** Words that judge a piece of work, and so show such a verb to be in the past. */
  judgements: `
    great, nice, helpful, handy, awesome, amazing, perfect, terrible, awful, useless, overkill, badly, wrong
    nicely, thanks, poorly, correctly
  `,

  /** What opens a clause that turns to other work. */
  newTopics: `
    now, next, anyway, ok now, today, this time, moving on, one more thing, by hand, do it yourself
    do it by hand, revert, undo, roll back, commit, push, merge, deploy, tag, ship, release, patch, publish
    nice, great
  `,

  /** Words that ask for work on what was just described, and so make it a task. */
  followUps: `
    fix it, fix that, fix them, sort it, find out, figure, look into, investigate, why, track it, make them
    get them, get it, fix all, fix those, handle it, dig, find the, find what, find where, check what
    plan it, build it, clean it, clean them, take a look
  `,

  /** What ends a clause that says who is to do the task: "3 workers". */
  setUps: 'workers, agents, in parallel',

  /** What opens a clause that says how to do the task before it. */
  constraints: `
    keep, remember, use, using, make sure, make it, focus, start with, include, cover, support, ask me, help me
    interview me, go, don't stop, do not stop, take your time, see, look at, check
  `,

  /** Words that show a question to be about the skill, wherever they stand. */
  skillNames: `
    this skill, the skill, that skill, this command, this mode, this thing, is this a, does this do
    does this work, is this for, the options, what options, what flags, which flags, the flags, do i stop
    the difference, different from, any good, worth, this need, this use, this cost, this support, this take
    this mean, made this, use this, use it for
  `,

  /** Words that mean the skill, unless the question has named something else before them. */
  skillPronouns: `
    it, its, is that, does that, how long, how much, how many, my files, my code, my changes
  `,

  /** Words that begin a subject other than the skill. */
  subjectMarks: 'the, this, these, those, a, an, our, my, we, there, two, users, each, every',

  /** Words that give a question no subject of its own. */
  emptyWords: `
    this, that, do, for, mean, exactly, still, running, there, here, work, use, i, you, the, a, now, again, ok
    good, safe, right, really, then, or, not, to, yes, no, maybe, finished, done, happened, going on, anyone
  `,

  /** What opens a question that is a task only if it names a fault. */
  faultQuestions: '',
  faults: '',
  why: 'why',

  /** The particle that marks a verb as done. */
  doneMarks: '',
  /** Endings with that particle that give an order all the same. */
  orderEndings: '',
  /** What follows a verb to describe a deed, as in "what it wrote". */
  deedMarks: '',
  /** The verbs for a skill's deeds that no order opens with, and the words that complete a verb. */
  deeds: '',

  /** Words that make a remark of the clause after a name, wherever they stand. */
  remarkWords: `
    is a term, is a phrase, as the title, as the commit message, as a trigger, as an example, or does, or is
    or do, and it broke, and it just, and it crashed, and it failed, and it worked, and it never
    and it took, and it did, and it was, but it, and got, and nothing
  `,

  /** A whole clause that takes a request back. */
  refusals: `
    no, nope, nah, no thanks, not now, not yet, not today, not really, not this time, never mind, no wait, wait no
    just kidding, kidding, jk, scratch that, forget it, forget that, don't, do not, don't use it, don't run it
    on second thought, on second thoughts, i changed my mind
  `,

  /** What opens a clause that shows the one before to be a story or a quotation. */
  outcomes: `
    he said, she said, they said, it said, it says, according to, that's what, is what, and it broke, but it
    it broke, it crashed, it failed, it worked, it took, that was, it was great
  `,
};
