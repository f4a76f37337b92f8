// Reads a gamepad's axes as the four direction buttons of the standard mapping.
//
// The first two axes are a stick. A pad without the standard mapping may also report its direction
// pad as axes 6 and 7, or as a single "hat" axis. But on such a pad any axis may instead be a
// trigger or a throttle that rests at one end, so an axis counts only after it has been at rest.

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
export const DIRECTIONS = [LEFT, RIGHT, DOWN, UP];

// A stick presses a direction beyond TILTED, and holds it until it comes back within RELEASED.
const TILTED = 0.6;
const RELEASED = 0.4;
const POLLS_AT_REST = 60;

// A hat goes clockwise in eight even steps, from -1 for up to 1 for up and left. It rests above 1.
const HAT_STEPS = [
  [UP],
  [UP, RIGHT],
  [RIGHT],
  [DOWN, RIGHT],
  [DOWN],
  [DOWN, LEFT],
  [LEFT],
  [UP, LEFT],
];
const HAT_RESTS_ABOVE = 1.1;

// The buttons at the negative and the positive end of each axis of a two-axis direction pad.
const PAD_AXES = [
  { axis: 6, ends: [LEFT, RIGHT] },
  { axis: 7, ends: [UP, DOWN] },
];
const CENTRED = 0.01;

export class PadAxes {
  #isStandard;
  #stick;
  /** @type {Set<number>} The axes that have rested where only a hat does. */
  #hats = new Set();
  /** @type {Set<number>} Those of `PAD_AXES` that have rested in the very middle. */
  #centred = new Set();

  /** @param {Gamepad} pad */
  constructor({ mapping, axes }) {
    this.#isStandard = mapping === "standard";
    this.#stick = new Stick(this.#isStandard ? [] : axes);
  }

  /** Return the pressed directions. Call it once a poll. @param {readonly number[]} axes */
  directions(axes) {
    if (this.#isStandard) return this.#stick.directions(axes);
    axes.forEach((value, axis) => {
      if (value > HAT_RESTS_ABOVE) this.#hats.add(axis);
    });
    const others = axes.map((value, axis) => (this.#hats.has(axis) ? 0 : value));
    return [
      ...[...this.#hats].flatMap((axis) => hatDirections(axes[axis])),
      ...this.#padDirections(others),
      ...this.#stick.directions(others),
    ];
  }

  /** @param {readonly number[]} axes */
  #padDirections(axes) {
    return PAD_AXES.flatMap(({ axis, ends: [negative, positive] }) => {
      const value = axes[axis] ?? 0;
      if (Math.abs(value) < CENTRED) this.#centred.add(axis);
      if (!this.#centred.has(axis) || Math.abs(value) < TILTED) return [];
      return [value < 0 ? negative : positive];
    });
  }
}

/** @param {number} value */
function hatDirections(value) {
  if (value === 0) return []; // This is none of the steps. It means that the hat has sent no data.
  const step = Math.round(((value + 1) / 2) * (HAT_STEPS.length - 1));
  return HAT_STEPS[step] ?? [];
}

/** A stick presses one direction at a time, and a wobble does not change it or press it again. */
class Stick {
  /** @type {number[]} For each of its two axes, how many more polls it must rest. */
  #waits;
  /** @type {number | null} */
  #held = null;

  /** @param {readonly number[]} doubtfulAxes One that is tilted here must rest before it counts. */
  constructor([x = 0, y = 0]) {
    this.#waits = [x, y].map((value) => (Math.abs(value) > TILTED ? POLLS_AT_REST : 0));
  }

  /** @param {readonly number[]} axes */
  directions(axes) {
    const [x, y] = this.#waits.map((wait, axis) => {
      const value = axes[axis] ?? 0;
      if (!wait) return value;
      this.#waits[axis] = Math.abs(value) > TILTED ? POLLS_AT_REST : wait - 1;
      return 0;
    });
    /** @type {Record<number, number>} */
    const tilts = { [LEFT]: -x, [RIGHT]: x, [UP]: -y, [DOWN]: y };
    if (this.#held === null || tilts[this.#held] < RELEASED) this.#held = stickDirection(x, y);
    return this.#held === null ? [] : [this.#held];
  }
}

/** @type {(x: number, y: number) => number | null} */
function stickDirection(x, y) {
  if (y > Math.max(TILTED, Math.abs(x))) return DOWN;
  if (Math.abs(x) > TILTED) return x < 0 ? LEFT : RIGHT;
  // Up is a hard drop, which cannot be taken back, so the stick must point nearly straight up.
  return y < -TILTED && Math.abs(x) < RELEASED ? UP : null;
}
