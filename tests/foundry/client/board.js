// Draws the viewed scene as this page's user would see it. It is drawn only when a test looks.

import { PIXI } from "./pixi.js";
import { escapeHTML } from "./utils.js";

const color = (value) => (typeof value === "number" ? `#${value.toString(16).padStart(6, "0")}` : value);
const place = ({ x, y, width, height }) => `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
const shown = (layer) => layer.placeables.filter((placeable) => placeable.visible);
const markers = () =>
  [canvas.drawings, canvas.tiles, canvas.notes].flatMap(shown).map(({ document }) => document);

function cellOutline(offset) {
  const { grid } = canvas;
  const { x, y } = grid.getCenterPoint(offset);
  const [corners, first, radius] = grid.isSquare
    ? [4, 45, Math.SQRT1_2]
    : [6, grid.columns ? 0 : 30, 3 ** -0.5];
  const corner = (_, index) => {
    const angle = Math.toRadians(first + (index * 360) / corners);
    return `${x + grid.size * radius * Math.cos(angle)},${y + grid.size * radius * Math.sin(angle)}`;
  };
  return `<polygon points="${Array.from({ length: corners }, corner).join(" ")}" />`;
}

function ground() {
  const { width, height, grid, walls } = canvas.scene;
  const last = grid.isGridless ? { i: -1, j: -1 } : grid.getOffset({ x: innerWidth, y: innerHeight });
  const cells = [];
  for (let i = 0; i <= last.i; i++) for (let j = 0; j <= last.j; j++) cells.push(cellOutline({ i, j }));
  const lines = walls.map(({ c }) => `<line x1="${c[0]}" y1="${c[1]}" x2="${c[2]}" y2="${c[3]}" />`);
  return `<svg width="${width}" height="${height}">${cells.join("")}${lines.join("")}</svg>`;
}

function attachments(container, x = 0, y = 0) {
  return container.children
    .filter((child) => child.visible)
    .flatMap((child) => {
      const at = { x: x + child.x, y: y + child.y };
      return [{ child, ...at }, ...attachments(child, at.x, at.y)];
    });
}

function attachmentHTML({ child, x, y }) {
  if (child instanceof PIXI.Text) {
    const { style, anchor, text } = child;
    return `<span class="caption" style="left:${x}px;top:${y}px;font-size:${style.fontSize}px;color:${color(style.fill)};
      translate:${-100 * anchor.x}% ${-100 * anchor.y}%">${escapeHTML(text)}</span>`;
  }
  const box = (shape) => `<span class="caption" style="${place({ ...shape, x: x + shape.x, y: y + shape.y })};
    background:${color(shape.color)};opacity:${shape.alpha};border-radius:${shape.radius}px"></span>`;
  return (child.boxes ?? []).map(box).join("");
}

function tokenHTML(token) {
  const { name, x, y, w, h, document, actor } = token;
  const icons = (actor?.temporaryEffects ?? []).map(
    (effect) => `<img src="${escapeHTML(effect.img)}" title="${escapeHTML(effect.name)}" alt="">`,
  );
  const marks = { friend: actor?.hasPlayerOwner, unseen: document.hidden, controlled: token.controlled };
  const classes = Object.keys(marks).filter((mark) => marks[mark]);
  return `<div class="token ${classes.join(" ")}" style="${place({ x, y, width: w, height: h })}">
    <b>${escapeHTML(name.replace(/(\S)\S*\s*/g, "$1").slice(0, 2))}</b><div class="icons">${icons.join("")}</div>
    <span class="name">${escapeHTML(name)}</span>${attachments(token).map(attachmentHTML).join("")}</div>`;
}

function markerHTML(marker) {
  const {
    box,
    text = "",
    hidden,
    fontSize = 16,
    textColor = "#fff",
    strokeWidth,
    strokeColor,
    texture,
  } = marker;
  const fill = marker.fillType
    ? `color-mix(in srgb, ${marker.fillColor} ${marker.fillAlpha * 100}%, transparent)`
    : "";
  return `<div class="marker ${hidden ? "unseen" : ""}" style="${place(box)};font-size:${fontSize}px;color:${textColor};
    background:${fill};border:${strokeWidth ?? 0}px solid ${strokeColor};border-radius:${marker.shape?.type === "e" ? "50%" : 0}">
    ${texture?.src ? `<img src="${escapeHTML(texture.src)}" alt="">` : ""}${escapeHTML(text)}</div>`;
}

export async function drawBoard() {
  const board = document.getElementById("board");
  if (!canvas.ready) return;
  board.innerHTML = [ground(), ...markers().map(markerHTML), ...shown(canvas.tokens).map(tokenHTML)].join("");
  await Promise.allSettled([...board.querySelectorAll("img")].map((image) => image.decode()));
}

/** The same, as data. */
export function readBoard() {
  const tokens = shown(canvas.tokens).map((token) => [
    token.document.uuid,
    [
      ...(token.actor?.temporaryEffects ?? []).map((effect) => effect.name),
      ...attachments(token).flatMap(({ child }) => child.text ?? []),
    ],
  ]);
  const marker = ({ id, text = "", box, hidden }) => {
    return { id, text, hidden: Boolean(hidden), x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  return { tokens: Object.fromEntries(tokens), markers: markers().map(marker) };
}
