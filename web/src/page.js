// Binds Python's named values to the HTML. Values only ever become text or attributes.
//
//   data-text="score"              its text
//   data-show="best"               visible while the value is truthy
//   data-show="screen=menu help"   visible while it is one of these
//   data-attr="href:address …"     attributes; false and null remove them
//   data-field="position"          a form control's value, given as [value, revision]
//   data-box="pad_box"             its place on the screen
//   data-modal="question"          a <dialog>, open while the value is truthy
//   data-list="stats"              a copy of its <template> for each item, bound to that item
//
// A name such as "cards.first.best" reaches into a value. The build checks every name against
// what Python declares (tools/page/bindings.py).

import { focusNear, focusScreen } from "./focus.js";

/** @typedef {(value: any) => void} Setter */

/** @type {Record<string, (element: HTMLElement, rule: string) => [string, Setter][]>} */
const BINDERS = {
  text: (element, name) => [[name, (value) => setText(element, String(value ?? ""))]],

  show(element, rule) {
    const [name, wanted] = rule.split("=");
    /** @type {(value: string) => boolean} */
    const matches = wanted ? (value) => wanted.split(" ").includes(value) : Boolean;
    if (!wanted) element.hidden = true; // a value that is null from the start is never sent
    return [[name, (value) => element.toggleAttribute("hidden", !matches(value))]];
  },

  attr: (element, rules) =>
    rules.split(" ").map((rule) => {
      const [attribute, name] = rule.split(":");
      /** @type {Setter} */
      const set = (value) => {
        if (value === null || value === false) element.removeAttribute(attribute);
        else element.setAttribute(attribute, value);
      };
      return [name, set];
    }),

  field(element, name) {
    const field = /** @type {HTMLInputElement} */ (element);
    /** @param {unknown} value */
    const write = (value) => {
      if (field.type === "radio") field.checked = String(value) === field.value;
      else Object.assign(field, { [field.type === "checkbox" ? "checked" : "value"]: value });
    };
    let written = "";
    /** @param {[value: unknown, revision: number] | null} entry */
    const set = (entry) => {
      // It is sent again when a field beside it changes, which must not wipe what is being typed.
      if (entry && String(entry) !== written) write(entry[0]);
      written = String(entry);
    };
    return [[name, set]];
  },

  box(element, name) {
    /** @param {Box | null} box */
    const set = (box) => {
      element.style.cssText = box
        ? `left:${box[0]}px;top:${box[1]}px;width:${box[2]}px;height:${box[3]}px`
        : "display:none";
    };
    set(null);
    return [[name, set]];
  },

  modal(element, name) {
    const dialog = /** @type {HTMLDialogElement} */ (element);
    // Esc, or a phone's Back gesture, presses the first button, which is there for that.
    dialog.addEventListener("cancel", (event) => {
      event.preventDefault();
      dialog.querySelector("button")?.click();
    });
    return [[name, (value) => (value ? dialog.showModal() : dialog.close())]];
  },

  list(element, name) {
    const template = /** @type {HTMLTemplateElement} */ (element.querySelector("template"));
    const model = /** @type {HTMLElement} */ (template.content.firstElementChild);
    template.remove();
    /** @type {Bindings[]} */
    const rows = [];
    /** @param {Values[] | null} items */
    const set = (items) => {
      const hadFocus = element.contains(document.activeElement);
      for (const row of rows.splice(items?.length ?? 0)) row.root.remove();
      // Rows are reused, so that one with the focus keeps it.
      items?.forEach((item, index) => {
        rows[index] ??= new Bindings(element.appendChild(copyOf(model)));
        rows[index].update(item);
      });
      if (hadFocus && !element.contains(document.activeElement)) focusNear(element);
    };
    return [[name, set]];
  },
};

/**
 * Changing the text that is there is quicker than replacing it, and a score changes at every lock.
 * @type {(element: HTMLElement, text: string) => void}
 */
function setText(element, text) {
  const { firstChild, lastChild } = element;
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else element.replaceChildren(text);
}

/** @param {HTMLElement} model */
function copyOf(model) {
  const row = document.importNode(model, true);
  window.blockyardLanguage.translate(row);
  return row;
}

const BY_ATTRIBUTE = Object.entries(BINDERS).map(([kind, bind]) => ({
  attribute: `data-${kind}`,
  bind,
}));
const BOUND = BY_ATTRIBUTE.map(({ attribute }) => `[${attribute}]`).join();

/** The bound elements under one root, which is the whole page or one row of a list. */
class Bindings {
  /** @type {Map<string, Setter[]>} */
  #setters = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    for (const element of [root, ...root.querySelectorAll(BOUND)]) {
      for (const { attribute, bind } of BY_ATTRIBUTE) {
        const rule = element.getAttribute(attribute);
        if (!rule) continue;
        for (const [name, set] of bind(/** @type {HTMLElement} */ (element), rule)) {
          this.#bind(name, set);
        }
      }
    }
  }

  /** @type {(name: string, set: Setter) => void} */
  #bind(name, set) {
    const [first, ...keys] = name.split(".");
    /** @type {unknown} */
    let shown;
    /** @type {Setter} */
    const setIfChanged = (whole) => {
      const value = keys.reduce((part, key) => part?.[key] ?? null, whole);
      if (value !== shown) set(value);
      shown = value;
    };
    const setters = this.#setters.get(first) ?? [];
    setters.push(setIfChanged);
    this.#setters.set(first, setters);
  }

  /** @param {Values} values */
  update(values) {
    for (const [name, value] of Object.entries(values)) {
      for (const set of this.#setters.get(name) ?? []) set(value);
    }
  }
}

/** The whole page's bindings. It also moves the focus when an update calls for that. */
export class Page extends Bindings {
  /** @param {PageValues} values */
  update(values) {
    const focused = document.activeElement;
    super.update(values);
    const arrived = values.screen !== undefined;
    if (arrived) scrollTo(0, 0);
    // Choosing another mode leaves the screen as it is, yet Enter must now mean Play.
    const choseMode = values.mode_title !== undefined && focused?.matches("a, button");
    const lostFocus = focused?.matches("button:disabled, [hidden], [hidden] *");
    if (arrived || values.guarded !== undefined || choseMode || lostFocus) focusScreen();
  }
}
