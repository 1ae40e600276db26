// The page's clock and timers. They run by themselves, and can also be put forward.

const real = {
  setTimeout: setTimeout.bind(globalThis),
  clearTimeout: clearTimeout.bind(globalThis),
  date: Date.now,
  performance: performance.now.bind(performance),
};
const timers = new Map();
let ahead = 0;
let lastId = 0;
let stopped = false;

const now = () => real.performance() + ahead;

export const realNow = performance.now.bind(performance);

/** A wait that no skipping cuts short. */
export const reallyWait = (ms = 0) => new Promise((resolve) => real.setTimeout(resolve, ms));

function arm(id) {
  const timer = timers.get(id);
  real.clearTimeout(timer.handle);
  if (stopped && timer.due > now()) return;
  timer.handle = real.setTimeout(fire, Math.max(0, Math.ceil(timer.due - now())), id);
}

function fire(id) {
  const timer = timers.get(id);
  if (timer.every === undefined) timers.delete(id);
  else {
    timer.due = now() + timer.every;
    arm(id);
  }
  timer.work();
}

function start(work, ms, every) {
  timers.set(++lastId, { work, due: now() + (Number(ms) || 0), every });
  arm(lastId);
  return lastId;
}

function clear(id) {
  real.clearTimeout(timers.get(id)?.handle);
  timers.delete(id);
}

/** From here on, time passes only when it is put forward, so that a busy machine changes nothing. */
export function stopClock(date) {
  const reading = Math.ceil(real.performance());
  Object.assign(real, { date: () => date, performance: () => reading });
  stopped = true;
}

export const clockIsStopped = () => stopped;

/** Timers that are now overdue fire next, oldest first, as they do when a computer wakes. */
export function putForward(ms) {
  if (!ms) return;
  ahead += ms;
  for (const [id] of [...timers].sort(([, a], [, b]) => a.due - b.due)) arm(id);
}

/** Milliseconds until the next timer, if there is one. */
export function nextTimer() {
  return timers.size ? Math.max(0, Math.min(...[...timers.values()].map(({ due }) => due)) - now()) : null;
}

Date.now = () => real.date() + Math.floor(ahead);
performance.now = now;
Object.assign(globalThis, {
  setTimeout: (work, ms, ...args) => start(() => work(...args), ms),
  setInterval: (work, ms, ...args) => start(() => work(...args), ms, Number(ms) || 1),
  clearTimeout: clear,
  clearInterval: clear,
});
