// The dialog behind More. A choice closes it, so that its result shows and the keys play again.
import { element } from "./notices.js";

const byId = (id) => document.getElementById(id);
const dialog = byId("more");

export const isOpen = () => dialog.open;
export const close = () => dialog.close();

function onChosen(button, action) {
  button.addEventListener("click", () => {
    close();
    action();
  });
  return button;
}

const choice = (text, action) => onChosen(element("button", text), action);

export function showLegend(entries) {
  for (const [keys, meaning] of entries) {
    byId("legend").append(element("div", element("dt", keys), element("dd", meaning)));
  }
}

export function offerViews(names, chosen, onChoice) {
  const buttons = names.map((name) => {
    const button = choice(name, () => onChoice(name));
    button.setAttribute("aria-pressed", name === chosen);
    return button;
  });
  byId("views").replaceChildren(...buttons);
}

/** `actions` has a function for each button's text. It is given the entry. */
export function offerShelf(entries, actions) {
  const rows = entries.map((entry) => {
    const when = entry.date?.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
    const title = when ? `The save set aside on ${when}` : "The save set aside earlier";
    const buttons = Object.entries(actions).map(([text, act]) => choice(text, () => act(entry)));
    const choices = Object.assign(element("div", ...buttons), { className: "choices" });
    const row = element("div", element("p", title), choices);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", title);
    return row;
  });
  byId("shelf").replaceChildren(...rows);
}

export function watch({ onOpen, onClose, onDownload, onFile }) {
  const opener = byId("open-more");
  // A click leaves it no focus to come back to, or Enter would open it again and play no card.
  opener.addEventListener("mousedown", (event) => event.preventDefault());
  opener.addEventListener("click", () => {
    onOpen();
    dialog.showModal();
  });
  dialog.addEventListener("close", onClose);
  onChosen(byId("download"), onDownload);
  onChosen(byId("load"), () => byId("file").click());
  byId("file").addEventListener("change", () => {
    const [file] = byId("file").files;
    if (file) onFile(file).finally(() => (byId("file").value = ""));
  });
}
