// Opening Game Aid's sheets and reading them, on either of Foundry's application frameworks.

import { actorOf, must, press, settle, wording } from "./hands.js";
import { layout } from "./layouts.js";

const SHEETS = { modern: "gurps.GurpsActorModernSheet", npc: "gurps.GurpsActorNpcModernSheet" };

const windows = () => [...Object.values(ui.windows), ...foundry.applications.instances.values()];

export const rootOf = ({ element }) => (element.jquery ? element[0] : element);

/** Opens the sheet without changing the actor's stored choice of sheet. */
export async function sheetOf(uuid, kind) {
  const actor = actorOf(uuid);
  const id = { ...SHEETS, classic: layout().defaultSheet }[kind] ?? kind;
  const { cls } = CONFIG.Actor.sheetClasses[actor.type][id];
  const open = Object.values(actor.apps).find((app) => app.constructor === cls);
  if (open) return { sheet: open, wasOpen: true };
  const sheet = actor._makeSheet(cls);
  sheet.render(true);
  await settle();
  return { sheet: must(sheet.rendered && sheet, `sheet of ${uuid}`), wasOpen: false };
}

export async function openSheet(uuid, kind) {
  return (await sheetOf(uuid, kind)).sheet.id;
}

export async function setModifiers(uuid, lines) {
  await layout().setModifiers(actorOf(uuid), lines);
}

export async function buyAnew(uuid, name) {
  await layout().buyAnew(actorOf(uuid), name);
}

export async function closeWindows() {
  for (const app of windows()) await app.close();
}

/** Turns to the tab that holds an element, on a sheet that has tabs. */
export function turnTo(element) {
  const tab = element.closest(".tab[data-tab]:not(.active)");
  const frame = element.closest(".window-app, .application");
  if (tab) press(frame.querySelector(`[data-tab="${tab.dataset.tab}"]:not(.tab)`));
  return element;
}

/** The badges on an open sheet, each with the list and the stored name of the row that it sits in. */
export function badges(id) {
  const sheet = must(document.getElementById(id), "such sheet");
  const { actor } = windows().find((app) => app.id === id);
  return [...sheet.querySelectorAll(".sunder-badge")].map((badge) => {
    const { list, name } = layout().rowOf(actor, badge);
    must(turnTo(badge).checkVisibility(), `badge beside ${name}`);
    const title = badge.dataset.tooltipText ?? badge.dataset.tooltip ?? badge.title;
    return { list, name, text: wording(badge), title, html: badge.outerHTML };
  });
}
