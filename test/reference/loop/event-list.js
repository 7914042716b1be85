/** The state array as one sorted array. Its entries at the current time are the activation list. */
import { assertCondition, roundTime } from './arithmetic.js';

export const DIRECT_RANK = { kind: 4, priority: 0 };
export const RESOURCE_RANK = { kind: 3, priority: 0 };
export const SOURCE_RANK = { kind: 2, priority: 0 };
export const TIMEOUT_RANK = { kind: 0, priority: 0 };
export const createPriorityRank = (priority) => ({ kind: 1, priority });

export const hasHigherRank = (a, b) => (a.kind === b.kind ? a.priority > b.priority : a.kind > b.kind);

export class EventList {
  now = 0;
  /** `{ time, rank, actor }`; an actor has one entry at most. */
  entries = [];
  /** Occurrence counts by warning code. */
  warningCounts = {};

  /** Returns `time` rounded and clamped to `now`. */
  clampTime(time) {
    assertCondition(time < Infinity, 'a time that is not finite');
    return Math.max(this.now, roundTime(time));
  }

  resolveDelay(delay) {
    if (delay < 0) this.countWarning('negative-delay');
    return this.clampTime(this.now + delay);
  }

  resolveTime(time) {
    if (time < 0 || roundTime(time) < this.now) this.countWarning('past-time');
    return this.clampTime(time);
  }

  countWarning(code) {
    this.warningCounts[code] = (this.warningCounts[code] ?? 0) + 1;
  }

  findEntry(actor) {
    return this.entries.find((entry) => entry.actor === actor);
  }

  remove(actor) {
    this.entries = this.entries.filter((entry) => entry.actor !== actor);
  }

  add(actor, time, rank, prior = false) {
    const isInsertedBefore = (other) =>
      time === other.time
        ? prior
          ? !hasHigherRank(other.rank, rank)
          : hasHigherRank(rank, other.rank)
        : time < other.time;
    const index = this.entries.findIndex(isInsertedBefore);
    this.entries.splice(index < 0 ? this.entries.length : index, 0, { time, rank, actor });
  }

  addBeside(actor, neighbour, side) {
    const index = this.entries.indexOf(neighbour) + (side === 'after' ? 1 : 0);
    this.entries.splice(index, 0, { ...neighbour, actor });
  }

  scheduleFirst(actor) {
    this.entries.unshift({ time: this.now, rank: DIRECT_RANK, actor });
  }
}
