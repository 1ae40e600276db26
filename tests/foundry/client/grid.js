// Square, hexagonal and gridless scenes. Points are pixels; an offset is a row `i` and a column `j`.

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 };

const isOffset = (coordinates) => coordinates.i !== undefined;
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

class Gridless {
  constructor({ type, size, distance, units }) {
    Object.assign(this, { type, size, distance, units, sizeX: size, sizeY: size });
    this.isGridless = type === GRID_TYPES.GRIDLESS;
    this.isSquare = type === GRID_TYPES.SQUARE;
    this.isHexagonal = type >= GRID_TYPES.HEXODDR;
  }

  getOffset(coordinates) {
    if (isOffset(coordinates)) return { i: coordinates.i, j: coordinates.j };
    return this._offsetAt(coordinates);
  }

  getCenterPoint(coordinates) {
    return isOffset(coordinates)
      ? { x: coordinates.j, y: coordinates.i }
      : { x: coordinates.x, y: coordinates.y };
  }

  getTopLeftPoint(coordinates) {
    return this.getCenterPoint(coordinates);
  }

  getSnappedPoint(point) {
    return this.getCenterPoint(point);
  }

  getAdjacentOffsets() {
    return [];
  }

  getDirectPath(waypoints) {
    return waypoints.map((waypoint) => this.getOffset(waypoint));
  }

  /** `degrees` run clockwise from east, and `distance` is in the scene's units, as this grid measures them. */
  getTranslatedPoint(point, degrees, distance) {
    const [dx, dy] = [Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees))];
    const pixels = ((distance / this.distance) * this.size) / this._length(dx, dy);
    return { x: point.x + dx * pixels, y: point.y + dy * pixels };
  }

  measurePath(waypoints) {
    const points = waypoints.map((waypoint) => this.getCenterPoint(waypoint));
    const legs = points.slice(1).map((to, leg) => this._length(to.x - points[leg].x, to.y - points[leg].y));
    const cells = legs.reduce((sum, leg) => sum + leg, 0) / this.size;
    const spaces = this.isGridless ? 0 : Math.round(cells);
    return { spaces, distance: (this.isGridless ? cells : spaces) * this.distance };
  }

  _offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  _length(dx, dy) {
    return Math.hypot(dx, dy);
  }
}

class Square extends Gridless {
  getCenterPoint(coordinates) {
    return this._centerOf(this.getOffset(coordinates));
  }

  getTopLeftPoint(coordinates) {
    const { x, y } = this.getCenterPoint(coordinates);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getAdjacentOffsets(coordinates) {
    const here = this.getOffset(coordinates);
    return around(here).filter((offset) => this.measurePath([here, offset]).spaces === 1);
  }

  getDirectPath(waypoints) {
    const path = [this.getOffset(waypoints[0])];
    for (const waypoint of waypoints.slice(1)) {
      const [from, to] = [this.getCenterPoint(path.at(-1)), this.getCenterPoint(waypoint)];
      const { spaces } = this.measurePath([from, to]);
      for (let step = 1; step <= spaces; step++) {
        const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / spaces;
        path.push(this.getOffset({ x: along("x"), y: along("y") }));
      }
    }
    return path;
  }

  _offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  _centerOf({ i, j }) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  _length(dx, dy) {
    return Math.max(Math.abs(dx), Math.abs(dy));
  }
}

class Hexagonal extends Square {
  constructor(config) {
    super(config);
    this.columns = config.type >= GRID_TYPES.HEXODDQ;
    this.even = config.type % 2 === 1;
    this[this.columns ? "sizeX" : "sizeY"] = (config.size * 2) / Math.sqrt(3);
  }

  _offsetAt(point) {
    const rough = this.columns
      ? { i: Math.floor(point.y / this.size), j: Math.floor(point.x / (this.sizeX * 0.75)) }
      : { i: Math.floor(point.y / (this.sizeY * 0.75)), j: Math.floor(point.x / this.size) };
    const away = (offset) => apart(this._centerOf(offset), point);
    return around(rough).reduce((best, offset) => (away(offset) < away(best) - 1e-6 ? offset : best));
  }

  _centerOf({ i, j }) {
    const [line, place] = this.columns ? [j, i] : [i, j];
    const along = (place + ((Math.abs(line) % 2 === 0) === this.even ? 0.5 : 0)) * this.size;
    const across = ((line * 0.75 + 0.5) * this.size * 2) / Math.sqrt(3);
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  _length(dx, dy) {
    const [along, across] = this.columns ? [dy, dx] : [dx, dy];
    const lines = Math.abs(across * 2) / Math.sqrt(3);
    return Math.max(lines, Math.abs(along) + lines / 2);
  }
}

const around = ({ i, j }) => [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: i + di, j: j + dj })));

export function makeGrid(config) {
  return new ([Gridless, Square][config.type] ?? Hexagonal)(config);
}
