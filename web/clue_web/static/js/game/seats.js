import { load, save } from "../core/store.js";

const KEPT = 30;
const OFFERED = 3;

const games = () => load("games", []);
const find = (id) => games().find((game) => game.id === id);

/** The tokens that this phone holds for a game, by role. */
export const tokensOf = (id) => find(id)?.tokens ?? {};

export function noteGame(id, changes) {
  const others = games().filter((game) => game.id !== id);
  save("games", [{ ...find(id), id, ...changes }, ...others].slice(0, KEPT));
}

export function keepTokens(id, tokens) {
  noteGame(id, { tokens: { ...tokensOf(id), ...tokens } });
}

/** The referee's phone lies on the table, so it shows only what a sailors' token may see. */
export function tableToken(id) {
  const tokens = tokensOf(id);
  return tokens.red_sailors ?? tokens.blue_sailors;
}

export function recentGames() {
  return games().filter((game) => game.role && !game.over).slice(0, OFFERED);
}

/** Whether a new game should open with its invitations. It is true only once. */
export function takeInvite(id) {
  const { invite } = find(id);
  noteGame(id, { invite: false });
  return invite;
}
