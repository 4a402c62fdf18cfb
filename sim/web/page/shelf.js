// Saves that were set aside for another. Each stays until it is put back or discarded.
import { forget, namesStarting, recall, remember } from "./storage.js";

const SHELF = "earlier";
const unstored = new Map();

/** Each `{name, save, date}`, the oldest first. Release 1.1 kept one, with no date. */
export function shelved() {
  return [...namesStarting(SHELF), ...unstored.keys()].sort().map((name) => {
    const [, time] = name.split("/");
    return { name, save: unstored.get(name) ?? recall(name), date: time && new Date(Number(time)) };
  });
}

/** Its name on the shelf, or "" if it `mustLast` beyond this page and storage has no room. */
export function shelve(save, mustLast) {
  const time = Math.max(Date.now(), ...shelved().map(({ date }) => Number(date ?? 0) + 1));
  const name = `${SHELF}/${time}`;
  if (remember(name, save)) return name;
  if (mustLast) return "";
  unstored.set(name, save);
  return name;
}

export function discard(name) {
  unstored.delete(name);
  forget(name);
}
