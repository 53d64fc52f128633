// The page's one state, a design and the question that is asked of it, with its history and its job.
// The picture, the link, the files and the command all come from that state.

import { Exhausted, job, Unavailable } from "./api.js";
import { CLASSICS, isMade } from "./design.js";
import { dismissToast, messageOf, toast } from "./dom.js";
import { keepState, keepWork } from "./saved.js";
import { hold } from "./transport.js";
import { say } from "./words.js";

/** @import { Design, Puzzle, Result, State, Task, View } from "./types" */
/** @typedef {(refusal: unknown) => void} Rescue What to do about a change that is taken back. */

/** A job that ends sooner shows only its result, so that nothing flickers. */
const PATIENCE_MS = 200;
const MOST_UNDOS = 200;
/** The tasks that improve an answer for as long as they may. */
const IMPROVING = ["cover", "maximise", "minimise"];
/** Theirs comes only when a search ends, so short ones go first, and Cancel keeps the last. */
const ROUND_MS = [300, 2000, undefined];

/** Tells its listeners of each `change`, and of the `progress` of long work. */
export class Session extends EventTarget {
  /** @type {Puzzle | null} The design, as the engine last read it. */
  puzzle = null;
  /** @type {View | null} */
  view = null;
  /** @type {Result | null} */
  result = null;
  /** @type {{ task: Task, fraction: number | null } | null} */
  progress = null;
  /** @type {State[]} */
  future = [];
  /** While pieces are placed by hand, no edit gives the solution away. */
  byHand = false;
  /** @type {AbortController | null} */
  #job = null;
  /** @type {{ state: State, past: State[], future: State[] } | null} The last that could be read. */
  #sound = null;
  /** @type {{ state: State, result: Result } | null} The last answer that is a picture. */
  #standing = null;
  /** @type {Design | undefined} The work that the next design to be saved takes the place of. */
  #saved;
  /** @type {Design | undefined} */
  #shown;
  /** @type {Rescue | undefined} */
  #rescue;

  /**
   * @param {State} state
   * @param {State[]} past
   */
  constructor(state, past) {
    super();
    this.state = state;
    this.past = past;
  }

  get design() {
    return this.state.design;
  }

  /** Whether `puzzle` and `view` are of the design as it now is. */
  get isCurrent() {
    return this.#shown === this.design;
  }

  /**
   * Changes the design. A change that the engine cannot read is taken back.
   * @param {Partial<Design>} fields
   * @param {Rescue} [rescue]
   */
  edit(fields, rescue) {
    const kind = IMPROVING.includes(this.state.task.kind) ? this.state.task.kind : "solve";
    this.#go({ design: { ...this.design, ...fields }, task: this.#allowed({ kind }) }, rescue);
  }

  /**
   * Starts another work. The one before stays under My work.
   * @param {Design} design
   * @param {{ task?: Task, rescue?: Rescue }} [options]
   */
  replace(design, { task = { kind: "solve" }, rescue } = {}) {
    const wasMade = isMade(this.design);
    this.#saved = undefined;
    this.#go({ design, task: this.#allowed(task) }, rescue);
    if (wasMade) toast(say("replaced"), [say("undo"), () => this.undo()]);
  }

  /** @param {Task} task One whose answer is a picture. */
  show(task) {
    if (JSON.stringify(task) === JSON.stringify(this.state.task)) this.refresh();
    else this.#go({ design: this.design, task });
  }

  /**
   * Asks about the design, and leaves its tiling on the board.
   * @param {Task} task
   */
  ask(task) {
    if (this.state.task.kind === "map")
      this.state = { ...this.state, task: this.#allowed({ kind: "solve" }) };
    if (this.#standing?.state.task.kind === "map") this.#standing = null;
    return this.#run(task);
  }

  another() {
    const { kind, seed } = this.state.task;
    if (kind === "cover") this.show({ kind, seed: (seed ?? 0) + 1 });
    else this.#run({ kind: "another", seed, unlike: kind === "solve" ? this.view?.id : undefined });
  }

  /** @param {boolean} byHand */
  setByHand(byHand) {
    if (byHand === this.byHand) return;
    this.byHand = byHand;
    this.state = { ...this.state, task: this.#allowed(this.state.task) };
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  refresh() {
    return this.#run(this.state.task);
  }

  cancel() {
    this.#job?.abort();
    const standing = this.#picture();
    const isImproving = IMPROVING.includes(this.progress?.task.kind ?? "");
    const isBestSoFar = standing?.state === this.state && isImproving;
    if (standing) this.state = standing.state;
    keepState(this.state);
    this.#finish(
      isBestSoFar
        ? standing.result
        : { tone: "open", headline: say("cancelled"), detail: say("stopped") },
    );
  }

  /** Waits for the screen to catch up, and tells whether the design was kept. */
  async settled() {
    const { design } = this;
    while (this.#job && !this.isCurrent) {
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
    }
    return design === this.design;
  }

  /**
   * @param {Task} task
   * @returns {Task}
   */
  #allowed(task) {
    if (this.byHand) return { kind: "show" };
    return task.kind === "show" ? { kind: "solve" } : task;
  }

  /** @param {State} state */
  #push(state) {
    this.past = [...this.past.slice(-MOST_UNDOS), this.state];
    this.future = [];
    this.state = state;
  }

  /**
   * @param {State} state
   * @param {Rescue} [rescue]
   */
  #go(state, rescue) {
    dismissToast();
    if (state.design !== this.design) this.#rescue = rescue;
    this.#push(state);
    this.refresh();
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    dismissToast();
    to.push(this.state);
    if (state.design.source !== this.design.source) this.#saved = undefined;
    this.state = { ...state, task: this.#allowed(state.task) };
    this.refresh();
  }

  #picture() {
    return this.#standing?.state.design === this.design ? this.#standing : null;
  }

  /**
   * Stops any job that is running, and starts this one.
   * @param {Task} task
   * @returns {Promise<Result | null>} Nothing, if a later job took its place.
   */
  async #run(task) {
    this.#job?.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    if (this.progress) this.#report({ task, fraction: null });
    const timer = setTimeout(() => signal.aborted || this.#showWork(task), PATIENCE_MS);
    /** @type {Result} */
    let result;
    try {
      result = await this.#answer(task, signal);
    } catch (error) {
      if (signal.aborted) return null;
      if (error instanceof Unavailable) this.#save();
      else if (this.#sound?.state.design !== this.design && this.#takeBack(error)) return null;
      result = failure(error, this.puzzle);
    } finally {
      clearTimeout(timer);
    }
    if (signal.aborted) return null;
    if (task.kind === "another" && result.seed) {
      this.#push({ design: this.design, task: { kind: "solve", seed: result.seed } });
      this.#save();
    }
    if (task === this.state.task || task.kind === "another")
      this.#standing = { state: this.state, result };
    this.#finish(result);
    return result;
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} signal
   * @param {number} round
   * @returns {Promise<Result>}
   */
  async #answer(task, signal, round = 0) {
    const milliseconds = IMPROVING.includes(task.kind) ? ROUND_MS[round] : undefined;
    const body = { design: this.design, task: { ...task, milliseconds } };
    const result = await job("run", body, signal, ({ puzzle, progress }) => {
      if (puzzle) this.#read(puzzle);
      if (puzzle && this.progress) this.#showWork(task);
      if (progress && this.progress) this.#report({ task, fraction: progress.fraction });
    });
    if (!milliseconds || result.tone !== "open" || !result.command || signal.aborted) return result;
    if (result.view?.formats.includes("csv")) this.#standing = { state: this.state, result };
    this.#showWork(task);
    return this.#answer(task, signal, round + 1);
  }

  /** @param {Puzzle} puzzle */
  #read(puzzle) {
    this.puzzle = puzzle;
    this.#sound = { state: this.state, past: [...this.past], future: [...this.future] };
    this.#rescue = undefined;
    this.#save();
  }

  #save() {
    if (this.#saved !== this.design) keepWork(this.design, this.#saved);
    this.#saved = this.design;
    keepState(this.state);
  }

  /**
   * Goes back to the last design that could be read, whichever job found that this one cannot. A
   * first design gives way to the kept one, and that to the chessboard.
   * @param {unknown} refusal
   */
  #takeBack(refusal) {
    if (!this.#sound && this.design === CLASSICS.chessboard) return false;
    const first = () => this.past.pop() ?? { design: CLASSICS.chessboard, task: { kind: "solve" } };
    const rescue = this.#rescue;
    this.#rescue = undefined;
    Object.assign(this, this.#sound ?? { state: first() });
    this.#saved = this.#sound?.state.design;
    this.state = { ...this.state, task: this.#allowed(this.state.task) };
    this.refresh();
    dismissToast();
    if (rescue) rescue(refusal);
    else toast(say("taken-back", { cause: messageOf(refusal) }));
    return true;
  }

  /** @param {Task} task */
  #showWork(task) {
    this.#show(null);
    this.#report({ task, fraction: null });
  }

  /** @param {Session["progress"]} progress */
  #report(progress) {
    this.progress = progress;
    this.dispatchEvent(new Event("progress"));
  }

  /** @param {Result} result */
  #finish(result) {
    this.#job = null;
    this.#show(result);
    this.#report(null);
  }

  /** @param {Result | null} result */
  #show(result) {
    this.result = result;
    this.view = result?.view ?? this.#picture()?.result.view ?? this.puzzle?.view ?? null;
    this.#shown = this.#sound?.state.design;
    if (this.view) hold(this.view.id);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {unknown} error
 * @param {Puzzle | null} [puzzle] It has the command that would have asked the same.
 * @returns {Result}
 */
export function failure(error, puzzle) {
  const detail = messageOf(error);
  if (!(error instanceof Exhausted)) return { tone: "open", headline: say("failed"), detail };
  const { command, command_file } = puzzle ?? {};
  return { tone: "open", headline: say("undecided"), detail, command, command_file };
}
