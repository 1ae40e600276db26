// A token's movement, which Regions cut into legs. Each leg is an update of its own, made by the page that began it.

import { Hooks } from "./hooks.js";
import { randomID } from "./utils.js";
import { track } from "./wire.js";

/** Stands for the animation of a leg, which the next one waits for. */
const LEG_MS = 20;
const BRIEF_PAUSE_MS = 100;

const after = (ms) => track(new Promise((resolve) => setTimeout(resolve, ms)));

/** Where the token's center first crosses a Region's edge short of the goal, if it does. */
export function firstCheckpoint(token, goal) {
  const regions = token.parent.regions.filter((region) => region.does);
  const pixels = Math.ceil(Math.hypot(goal.x - token.x, goal.y - token.y));
  const origin = token.getCenterPoint();
  for (let pixel = 1; regions.length && pixel < pixels; pixel++) {
    const [x, y] = ["x", "y"].map((axis) =>
      Math.round(token[axis] + ((goal[axis] - token[axis]) * pixel) / pixels),
    );
    const center = token.getCenterPoint({ x, y });
    const crossed = regions.find((region) => region.testPoint(center) !== region.testPoint(origin));
    if (crossed) return { x, y, does: crossed.does };
  }
  return undefined;
}

export class Movement {
  id = "";
  state = "completed";
  user = null;
  #token;
  #finished = Promise.withResolvers();

  constructor(token) {
    this.#token = token;
  }

  /** Whether it arrived. */
  get finished() {
    return this.#finished.promise;
  }

  get #underWay() {
    return this.state === "pending" || this.state === "paused";
  }

  /** Takes in a leg that the world has stored. Gives the movement that the token now has. */
  passed({ leg, ...options }, user) {
    const continued = leg?.id === this.id;
    if (!continued) this.end("stopped");
    const movement = continued ? this : new Movement(this.#token);
    Object.assign(movement, { id: leg?.id ?? randomID(), user });
    // A leg that was on its way when the movement was stopped still lands.
    if (movement.state === "stopped") return movement;
    movement.state = "pending";
    if (!leg?.does) movement.end("completed");
    else if (leg.here === PAGE) track(movement.#goOn(leg, options));
    return movement;
  }

  end(state) {
    if (!this.#underWay) return;
    this.state = state;
    this.#finished.resolve(state === "completed");
    if (state === "stopped") Hooks.callAll("stopToken", this.#token);
  }

  async #goOn({ id, goal, does }, options) {
    await Promise.resolve();
    if (does === "stop") return this.end("stopped");
    if (does !== "watch") {
      this.state = "paused";
      Hooks.callAll("pauseToken", this.#token);
      if (does === "hold") return undefined;
      await after(BRIEF_PAUSE_MS);
    }
    await after(LEG_MS);
    if (!this.#underWay) return undefined;
    this.state = "pending";
    const moved = await this.#token.update(goal, { ...options, leg: { id } }).catch(() => undefined);
    return moved ? undefined : this.end("stopped");
  }
}

/** Tells this page from the same user's others, and from itself after a reload. */
export const PAGE = crypto.getRandomValues(new Uint32Array(1))[0];
