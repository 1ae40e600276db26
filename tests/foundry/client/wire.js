// The page's link to the world, and the count of work in progress that lets a test wait without sleeping.

import { nextTimer, reallyWait } from "./clock.js";
import { RealWebSocket, linkActivity, linksAnswered } from "./links.js";

const pending = new Set();
const fetches = new Set();
const replies = new Map();
const handlers = {};
let socket;
let lastRequest = 0;
let activity = 0;
let onCut;
let loss = Promise.withResolvers();
let unsettled = false;

/** Resolves when a fault has cut this page off, so that it must be reloaded. */
export const cut = new Promise((resolve) => (onCut = resolve));

export function track(promise) {
  activity += 1;
  const done = promise.catch(() => {}).then(() => pending.delete(done));
  pending.add(done);
  return promise;
}

/** For a file that the page loads, which no fault holds up. */
export function trackFetch(promise) {
  const done = promise.catch(() => {}).then(() => fetches.delete(done));
  fetches.add(done);
  return track(promise);
}

export function onMessage(type, handler) {
  handlers[type] = handler;
}

/** What waits on a reply that will never come is no longer work in progress. */
function forget(request) {
  replies.delete(request);
  pending.clear();
  for (const { promise } of replies.values()) track(promise);
  loss.resolve();
  loss = Promise.withResolvers();
}

function dispatch(message) {
  if (message.type === "cut") return onCut();
  if (message.type === "lost") return forget(message.request);
  if (message.type === "order") return handlers.order(message);
  if (message.type !== "pong") activity += 1;
  const reply = replies.get(message.request);
  replies.delete(message.request);
  if (message.type === "refused") return reply.reject(new Error(message.reason));
  const result = handlers[message.type]?.(message);
  return reply?.resolve(result ?? message);
}

function ask(message) {
  const reply = Promise.withResolvers();
  replies.set(++lastRequest, reply);
  socket.send(JSON.stringify({ ...message, request: lastRequest }));
  return reply.promise;
}

export const request = (message) => track(ask(message));

export function send(message) {
  activity += 1;
  socket.send(JSON.stringify(message));
}

/** For the stand-in's own talk with the hub, which is no activity of the page's. */
export const report = (message) => socket.send(JSON.stringify(message));

export function connect() {
  socket = new RealWebSocket(`ws://${location.host}/socket${location.search}`);
  socket.onmessage = ({ data }) => dispatch(JSON.parse(data));
  return new Promise((resolve) => (socket.onopen = resolve));
}

export function setUnsettled(on) {
  unsettled = on;
}

/**
 * Before Game Aid opens a roll's dialog it awaits a promise of jQuery's, which takes a timer, and then a template.
 * A ping can be answered sooner than either, so it proves nothing until they are done.
 */
async function ownWorkDone() {
  do {
    await Promise.all(fetches);
    await reallyWait();
  } while (fetches.size || nextTimer() === 0);
}

/** Waits until this page has sent all that it can, though it may still wait on Foundry or on a timer. */
export async function allSent() {
  for (let seen; seen !== activity + linkActivity; ) {
    seen = activity + linkActivity;
    await linksAnswered();
    await ownWorkDone();
  }
}

/** The same, and until it has heard what Foundry had to say to that. */
async function lull() {
  for (;;) {
    await allSent();
    const seen = activity + linkActivity;
    const { traffic } = await ask({ type: "ping" });
    if (seen === activity + linkActivity) return traffic;
  }
}

/** Waits until this page, and whatever `idle` waits for, has nothing left to do. */
export async function quiet(idle) {
  if (unsettled) return lull();
  for (;;) {
    await Promise.race([Promise.all(pending), loss.promise]);
    await idle();
    const seen = activity;
    await ownWorkDone();
    const { traffic } = await ask({ type: "ping" });
    await idle();
    if (seen === activity && !pending.size) return traffic;
  }
}
