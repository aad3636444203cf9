// What goes into a task's commit: its own changes, and nothing that the user has left uncommitted.

import { routeTo } from '@omk-skills/project';
import { isLog } from '@omk-skills/project/file-kinds';
import { GitError } from '@omk-skills/project/git';
import {
  attributeChanges,
  listChangesToJudge,
  listSecrets,
  type RunChange,
} from '@omk-skills/project/owners';
import { toRaw } from '@omk-skills/project/raw-paths';
import type { SnapshotReader } from '@omk-skills/project/snapshots';
import { applyTick, isOnlyTicked, type RunReader } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import { clipSpans, listNotes, listSpans, type Span, type Transitioned } from '@omk-skills/workflow';
import { type Checkout, type Files, isSameVersion, type Version } from './checkout.ts';
import { CONFLICT, carryOver } from './merge.ts';

type Tick = Transitioned['ticks'][number];

export interface OwnFiles {
  /** Nothing in these is the user's, so they are taken as they are on disk, through the user's filters. */
  whole: string[];
  /** HEAD's version of each, with only the task's changes. */
  parted: Files;
  /** From the project's root. */
  leftOut: string[];
  /** Another version of one of these files, with the task's changes as they were made on disk. */
  applyTo(path: string, onto: Version): Version | typeof CONFLICT;
}

export class OwnFileFinder {
  private readonly reader: SnapshotReader;
  private readonly prefix: string;
  private readonly head: Files;
  private readonly spans: Span[];
  private runsOwn?: RunChange[];

  constructor(
    private readonly runs: RunReader,
    private readonly run: Run,
    private readonly checkout: Checkout,
    headCommit: string | undefined,
  ) {
    this.reader = runs.snapshots(run);
    const below = routeTo(checkout.top, this.reader.dir);
    this.prefix = below ? toRaw(`${below}/`) : '';
    this.head = checkout.readTree(headCommit);
    const all = listSpans(run);
    this.spans = run.committed_until ? clipSpans(all, run.committed_until) : all;
  }

  /** `ticks` are the boxes that code is about to tick, or to empty again. */
  find(ticks: Tick[]): OwnFiles {
    const recent = this.listChanges(this.spans);
    const paths = new Set(recent.map(({ rawPath }) => rawPath));
    // The last commit takes what the run made outside its tasks, such as the plan.
    const earlier = this.run.caller ? [] : this.listRunsOwn();
    const changes = [...recent, ...earlier.filter(({ rawPath }) => !paths.has(rawPath))];
    const barred = this.listBarred(changes);

    const applyTo: OwnFiles['applyTo'] = (path, onto) => {
      const change = changes.find(({ rawPath }) => this.prefix + rawPath === path);
      return change ? this.replay(change, onto) : CONFLICT;
    };
    const found: OwnFiles = { whole: [], parted: new Map(), leftOut: [], applyTo };
    for (const change of changes.filter((one) => !isSameVersion(one.after, this.inHead(one)))) {
      const path = this.prefix + change.rawPath;
      const version = barred.has(change.path) ? CONFLICT : this.part(change);
      if (version === 'whole') found.whole.push(path);
      else if (version === CONFLICT) found.leftOut.push(change.path);
      else found.parted.set(path, version);
    }
    for (const tick of ticks) this.addTick(found, tick, changes);
    return found;
  }

  private listChanges(spans: Span[]): RunChange[] {
    const { run, reader } = this;
    const changes =
      reader.hasContents(spans[0]?.from.tree ?? reader.current()) && listChangesToJudge(reader, spans);
    if (!changes)
      throw new GitError('The snapshot at which the task began is gone, so its files are not known.');
    const notes = this.runs.chain(run).flatMap(listNotes);
    const isOutput = (change: RunChange): boolean =>
      !this.inHead(change) && (run.evidence.byproducts.includes(change.path) || isLog(change.path));
    return changes.filter(
      (change) => !notes.includes(change.path) && !isOutput(change) && !isOnlyTicked(reader, run, change),
    );
  }

  /** The files that the whole run has changed, in this task or any other, and that hold nothing of the user's. */
  private listRunsOwn(): RunChange[] {
    if (this.runsOwn) return this.runsOwn;
    const outermost = this.runs.outermost(this.run);
    const all = this.listChanges(listSpans(outermost));
    const own = new Set(all.filter((change) => this.hasNoUsersWork(change)));
    const doubted = new Set([...(outermost.left_out ?? []), ...this.listMoved(all, (one) => !own.has(one))]);
    this.runsOwn = [...own].filter(({ path }) => !doubted.has(path));
    return this.runsOwn;
  }

  private isRunsOwn({ rawPath }: RunChange): boolean {
    return this.listRunsOwn().some((own) => own.rawPath === rawPath);
  }

  private inHead({ rawPath }: RunChange): Version {
    return this.head.get(this.prefix + rawPath);
  }

  /** Whether the file was as committed when the change began, and nobody else has touched it since. */
  private hasNoUsersWork(change: RunChange): boolean {
    if (change.isShared || change.unknown) return false;
    if (change.isPulled || isSameVersion(change.before, this.inHead(change))) return true;
    // HEAD has moved by our own commits, or the model's.
    const then = this.reader.manifest(change.base.tree ?? '')?.heads?.['']?.commit;
    const files = this.checkout.readTreeIfAny(then);
    const isKnown = then === undefined || files.size > 0;
    return isKnown && isSameVersion(change.before, files.get(this.prefix + change.rawPath));
  }

  private part(change: RunChange): Version | typeof CONFLICT | 'whole' {
    if (this.hasNoUsersWork(change)) return 'whole';
    // The last commit leaves nothing of the run's behind, such as what a hook rewrote and did not stage.
    if (!this.run.caller && this.isRunsOwn(change)) return 'whole';
    const version = this.replay(change, this.inHead(change));
    if (version !== CONFLICT) return version;
    // What is uncommitted in it may be this run's own, from before the task.
    return this.isRunsOwn(change) ? 'whole' : CONFLICT;
  }

  /** Turn by turn, where the user has edited the file between them. */
  private replay(change: RunChange, onto: Version): Version | typeof CONFLICT {
    const steps = change.isShared
      ? this.spans.flatMap((span) => attributeChanges(this.reader, [span])?.files ?? [])
      : [change];
    let version: Version | typeof CONFLICT = onto;
    for (const { rawPath, before, after } of steps)
      if (rawPath === change.rawPath && version !== CONFLICT)
        version = carryOver(this.checkout, this.read, { from: before, to: after, onto: version });
    return version;
  }

  /** The paths of the changes that no commit of ours may have, not even in part. */
  private listBarred(changes: RunChange[]): Set<string> {
    const { reader, run } = this;
    const start = listSpans(this.runs.outermost(run))[0]?.from;
    const added = changes.filter((change) => !this.inHead(change));
    const secrets = start && added.length > 0 ? listSecrets(reader, changes, start) : new Set();
    const apart = Object.keys(reader.manifest(reader.current())?.trees ?? {}).filter(Boolean);
    return new Set([
      ...added.map(({ path }) => path).filter((path) => secrets.has(path)),
      ...changes
        .filter(({ path, unknown }) => unknown || apart.some((folder) => path.startsWith(folder)))
        .map(({ path }) => path),
      ...this.listMoved(changes, (change) => !this.hasNoUsersWork(change) && !this.isRunsOwn(change)),
    ]);
  }

  /** A file that looks new may be one with the user's work in it, under another name. */
  private listMoved(changes: RunChange[], isUsers: (change: RunChange) => boolean): string[] {
    const gone = changes.filter((change) => !change.after && isUsers(change));
    const added = changes.filter(({ before }) => !before);
    if (gone.length === 0 || added.length === 0) return [];
    const { patch } = this.reader.patch([...gone, ...added], ['--name-only', '--diff-filter=R', '-z']);
    const renamed = patch.toString().split('\0');
    const ids = new Set(gone.map(({ before }) => before?.id));
    return added
      .filter(({ path, after }) => renamed.includes(path) || ids.has(after?.id))
      .map(({ path }) => path);
  }

  /** In the committed version of the plan, whatever else the file on disk holds. An untracked plan stays untracked. */
  private addTick(found: OwnFiles, tick: Tick, changes: RunChange[]): void {
    const { path } = tick;
    const fromTop = this.prefix + toRaw(path);
    const isWhole = found.whole.includes(fromTop);
    const planned = found.parted.has(fromTop) ? found.parted.get(fromTop) : this.head.get(fromTop);
    const version = isWhole ? changes.find((change) => change.path === path)?.after : planned;
    const bytes = version?.mode.startsWith('100') && this.read(version);
    if (!version || !bytes) return;
    found.whole = found.whole.filter((one) => one !== fromTop);
    found.parted.set(fromTop, { ...version, id: this.checkout.store(Buffer.from(applyTick(bytes, tick))) });
  }

  /** From the snapshots or the repository. */
  readonly read = (version: NonNullable<Version>): Buffer | undefined =>
    this.reader
      .contents([{ path: '', rawPath: '', before: version }], Number.POSITIVE_INFINITY)
      .get(version.id);
}
