// The browser's local storage, which may be blocked or full.
const PREFIX = "pocket-patience/";

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** null if there is none, and undefined if storage is blocked. */
export const recall = (name) => attempt(() => localStorage.getItem(PREFIX + name), undefined);

/** False if storage is blocked or full. */
export const remember = (name, value) =>
  attempt(() => {
    localStorage.setItem(PREFIX + name, value);
    return true;
  }, false);

export const forget = (name) => attempt(() => localStorage.removeItem(PREFIX + name));

export const namesStarting = (start) =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
