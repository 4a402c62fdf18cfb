// ?game=freecell&deal=11982, read by the rules of the command line.
const quoted = (text) => `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;
const plain = (name) =>
  name
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The link's `{slot, number}`, or undefined if it names nothing. Throws for a bad value. */
export function readLink(search, { spellings, lastDeal }) {
  const values = new Map([...new URLSearchParams(search)].map(([k, v]) => [k.toLowerCase(), v]));
  const [game, deal] = [values.get("game"), values.get("deal")];
  if (game === undefined) {
    if (deal === undefined) return undefined;
    throw new RangeError("The link has a deal, and needs a game too: ?game=klondike&deal=1");
  }
  if (!Object.hasOwn(spellings, plain(game))) {
    throw new RangeError(`The link's game, ${quoted(game)}, is not one that this page has.`);
  }
  const slot = spellings[plain(game)];
  if (deal === undefined) return { slot, number: 0 };
  const isWhole = /^#?(\d{1,12}|\d{1,3}(,\d{3}){1,3})$/.test(deal.trim());
  const number = isWhole ? Number(deal.replace(/\D/g, "")) : 0;
  if (number < 1 || number > lastDeal) {
    const range = `from 1 to ${lastDeal.toLocaleString("en")}`;
    throw new RangeError(`The link's deal, ${quoted(deal)}, is not a whole number ${range}.`);
  }
  return { slot, number };
}
