// The old application framework, which Game Aid 0.18's sheets and dialogs use. Its hooks pass jQuery.

import { callForClasses } from "./hooks.js";
import { renderTemplate } from "./templates.js";
import { escapeHTML } from "./utils.js";
import { track } from "./wire.js";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastAppId = 0;

export class Application {
  static RENDER_STATES = STATES;

  constructor(options = {}) {
    this.options = { ...this.constructor.defaultOptions, ...options };
    const { width, height, left, top } = this.options;
    Object.assign(this, { appId: ++lastAppId, position: { width, height, left, top } });
    Object.assign(this, { _state: STATES.NONE, _element: null, _tabs: [] });
  }

  static get defaultOptions() {
    return {
      id: "",
      classes: [],
      title: "",
      template: null,
      popOut: true,
      tabs: [],
      dragDrop: [],
      scrollY: [],
    };
  }

  get id() {
    return this.options.id || `app-${this.appId}`;
  }

  get template() {
    return this.options.template;
  }

  get title() {
    return game.i18n.localize(this.options.title);
  }

  get popOut() {
    return this.options.popOut;
  }

  get rendered() {
    return this._state === STATES.RENDERED;
  }

  get element() {
    return this._element ?? $();
  }

  getData() {
    return {};
  }

  render(force = false, options = {}) {
    track(this._render(force, options)).catch(reportError);
    return this;
  }

  /** As in Foundry, a request to render while rendering is dropped. */
  async _render(force) {
    if (this._state === STATES.RENDERING || (!force && this._state <= STATES.NONE)) return;
    this._state = STATES.RENDERING;
    const data = await this.getData(this.options);
    const inner = await this._renderInner(data);
    if (this._state !== STATES.RENDERING) return;
    let html = inner;
    if (this._element) this._replaceHTML(this._element, inner);
    else {
      if (this.popOut) (html = this.#frame()).find(".window-content").append(inner);
      this._injectHTML(html);
    }
    if (this.popOut) ui.windows[this.appId] = this;
    this._activateTabs(inner);
    this.activateListeners(inner);
    this._state = STATES.RENDERED;
    // The first render passes the whole window; later ones pass only what is inside it.
    callForClasses(this, "render", html, data);
  }

  async _renderInner(data) {
    return $(await renderTemplate(this.template, data));
  }

  #frame() {
    const { classes, width, height } = this.options;
    return $(`<div id="${this.id}" class="app window-app themed theme-light ${classes.join(" ")}">
      <header class="window-header flexrow"><h4 class="window-title">${escapeHTML(this.title)}</h4></header>
      <section class="window-content"></section></div>`).css({ width, height });
  }

  _activateTabs(html) {
    for (const { navSelector, contentSelector, initial } of this.options.tabs) {
      const show = (tab) => {
        this._tab = tab;
        for (const part of html.find(`${navSelector} [data-tab], ${contentSelector} > .tab`)) {
          part.classList.toggle("active", part.dataset.tab === tab);
        }
      };
      html.find(`${navSelector} [data-tab]`).on("click", (event) => show(event.currentTarget.dataset.tab));
      show(this._tab ?? initial);
    }
  }

  _injectHTML(html) {
    $(document.body).append(html);
    this._element = html;
  }

  _replaceHTML(element, html) {
    if (this.popOut) element.find(".window-content").empty().append(html);
    else {
      element.replaceWith(html);
      this._element = html;
    }
  }

  activateListeners() {}
  bringToTop() {}

  _getHeaderButtons() {
    return [];
  }

  setPosition(position) {
    return Object.assign(this.position, position);
  }

  async close() {
    if (this._state <= STATES.NONE) return;
    callForClasses(this, "close", this.element);
    this.element.remove();
    Object.assign(this, { _element: null, _state: STATES.CLOSED });
    delete ui.windows[this.appId];
  }
}

export class FormApplication extends Application {
  constructor(object = {}, options = {}) {
    super(options);
    this.object = object;
  }

  static get defaultOptions() {
    return { ...super.defaultOptions, classes: ["form"], editable: true };
  }

  get isEditable() {
    return this.options.editable;
  }

  get form() {
    return this.element.find("form")[0];
  }

  getData() {
    return { object: this.object, options: this.options, title: this.title };
  }
}

export class DocumentSheet extends FormApplication {
  get document() {
    return this.object;
  }

  get id() {
    return `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`;
  }

  get title() {
    return this.document.name;
  }

  getData() {
    const { document, isEditable: editable, options, title } = this;
    const cssClass = editable ? "editable" : "locked";
    const { isOwner: owner, limited } = document;
    return { cssClass, editable, document, data: document.toObject(), limited, options, owner, title };
  }

  async _render(force, options) {
    if (!this.document.testUserPermission(game.user, "LIMITED"))
      throw new Error("You may not view this sheet");
    if (force) this.document.apps[this.appId] = this;
    return super._render(force, options);
  }

  async close(options) {
    delete this.document.apps[this.appId];
    return super.close(options);
  }
}

export class ActorSheet extends DocumentSheet {
  get actor() {
    return this.object;
  }

  get token() {
    return this.actor.token;
  }

  getData() {
    const sheet = super.getData();
    return { ...sheet, actor: this.actor, items: sheet.data.items, effects: sheet.data.effects };
  }
}

export class ItemSheet extends DocumentSheet {}
