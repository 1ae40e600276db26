// The page's link to the world, and the count of work in progress that lets a test wait without sleeping.

const pending = new Set();
const replies = new Map();
const handlers = {};
let socket;
let lastRequest = 0;
let activity = 0;
let onCut;

/** Resolves when a fault has cut this page off, so that it must be reloaded. */
export const cut = new Promise((resolve) => (onCut = resolve));

export function track(promise) {
  activity += 1;
  const done = promise.catch(() => {}).then(() => pending.delete(done));
  pending.add(done);
  return promise;
}

export function onMessage(type, handler) {
  handlers[type] = handler;
}

function dispatch(message) {
  if (message.type === "cut") return onCut();
  if (message.type !== "pong") activity += 1;
  const reply = replies.get(message.request);
  replies.delete(message.request);
  if (message.type === "refused") return reply.reject(new Error(message.reason));
  const result = handlers[message.type]?.(message);
  return reply?.resolve(result ?? message);
}

function ask(message) {
  return new Promise((resolve, reject) => {
    replies.set(++lastRequest, { resolve, reject });
    socket.send(JSON.stringify({ ...message, request: lastRequest }));
  });
}

export const request = (message) => track(ask(message));

export function send(message) {
  activity += 1;
  socket.send(JSON.stringify(message));
}

export function connect() {
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  socket.onmessage = ({ data }) => dispatch(JSON.parse(data));
  return new Promise((resolve) => (socket.onopen = resolve));
}

/** Waits until this page, and whatever `idle` waits for, has nothing left to do. */
export async function quiet(idle) {
  for (;;) {
    await Promise.all(pending);
    await idle();
    const seen = activity;
    // Game Aid awaits a promise of jQuery's, which takes a timer, before it opens a roll's dialog.
    await new Promise((resolve) => setTimeout(resolve));
    const { traffic } = await ask({ type: "ping" });
    await idle();
    if (seen === activity && !pending.size) return traffic;
  }
}
