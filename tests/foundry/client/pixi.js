// Enough of PIXI's display tree for the board to show the text that a module hangs on a token.

class Point {
  constructor(x = 0, y = x) {
    this.set(x, y);
  }

  set(x = 0, y = x) {
    return Object.assign(this, { x, y });
  }
}

class Rectangle {
  constructor(x = 0, y = 0, width = 0, height = 0) {
    Object.assign(this, { x, y, width, height, left: x, top: y, right: x + width, bottom: y + height });
  }

  contains(x, y) {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }
}

class Container {
  children = [];
  parent = null;
  destroyed = false;
  position = new Point();
  scale = new Point(1);
  listeners = {};

  constructor() {
    if (!("visible" in this)) this.visible = true;
  }

  get x() {
    return this.position.x;
  }

  set x(value) {
    this.position.x = value;
  }

  get y() {
    return this.position.y;
  }

  set y(value) {
    this.position.y = value;
  }

  addChild(...children) {
    for (const child of children) {
      child.parent?.removeChild(child);
      child.parent = this;
      this.children.push(child);
    }
    return children[0];
  }

  removeChild(child) {
    this.children = this.children.filter((other) => other !== child);
    child.parent = null;
    return child;
  }

  removeChildren() {
    return [...this.children].map((child) => this.removeChild(child));
  }

  getChildByName(name) {
    return this.children.find((child) => child.name === name) ?? null;
  }

  on(event, listener) {
    (this.listeners[event] ??= []).push(listener);
    return this;
  }

  destroy() {
    if (this.destroyed) throw new Error("This display object has already been destroyed");
    this.destroyed = true;
    this.parent?.removeChild(this);
  }
}

class TextStyle {
  constructor(style) {
    Object.assign(this, { fontSize: 26, fill: "#000000" }, style);
  }

  clone() {
    return new TextStyle(this);
  }
}

class Text extends Container {
  anchor = new Point();

  constructor(text = "", style = {}) {
    super();
    this.text = text;
    this.style = new TextStyle(style);
  }

  get width() {
    return Math.max(...this.text.split("\n").map((line) => line.length)) * this.style.fontSize * 0.55;
  }

  get height() {
    return this.text.split("\n").length * this.style.fontSize * 1.2;
  }
}

/** Keeps its filled boxes, for the board to draw. */
class Graphics extends Container {
  boxes = [];

  clear() {
    this.boxes = [];
    return this;
  }

  beginFill(color, alpha = 1) {
    this.fill = { color, alpha };
    return this;
  }

  drawRoundedRect(x, y, width, height, radius) {
    this.boxes.push({ x, y, width, height, radius, ...this.fill });
    return this;
  }

  drawRect(x, y, width, height) {
    return this.drawRoundedRect(x, y, width, height, 0);
  }

  drawCircle(x, y, radius) {
    return this.drawRoundedRect(x - radius, y - radius, radius * 2, radius * 2, radius);
  }

  lineStyle() {
    return this;
  }

  endFill() {
    return this;
  }
}

export const PIXI = { Container, Graphics, Point, Rectangle, Text, TextStyle };
