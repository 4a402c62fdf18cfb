// What the page itself says. All of it is set as text, never as markup.
const byId = (id) => document.getElementById(id);
const shown = new Map();

export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** A line above the picture, in place of the last one on its topic. "" takes that away. */
export function say(topic, text) {
  if (text && shown.get(topic)?.firstChild.textContent === text) return;
  shown.get(topic)?.remove();
  shown.delete(topic);
  if (!text) return;
  const close = element("button", "OK");
  close.addEventListener("click", () => say(topic, ""));
  const line = element("div", element("p", text), close);
  byId("messages").append(line);
  shown.set(topic, line);
}

/** Words over the picture. "" uncovers it. */
export function cover(text, canTakeOver = false) {
  byId("status").textContent = text;
  byId("cover").hidden = !text;
  byId("take-over").hidden = !canTakeOver;
}

/** The heading, which also names the picture. With no game in play, `name` is undefined. */
export function showGame({ name, number, moves, isAtTable, isHolding }) {
  byId("game").textContent = name ?? "Pocket Patience";
  const played = `${moves} ${moves === 1 ? "move" : "moves"}`;
  byId("deal").textContent = name ? `Deal ${number} · ${played}` : "";
  byId("undo").lastElementChild.textContent = !isAtTable ? "Back" : isHolding ? "Cancel" : "Undo";
}
