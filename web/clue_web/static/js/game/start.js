import { api } from "../core/api.js";
import { go, redirect } from "../core/router.js";
import { load, save } from "../core/store.js";
import { keepTokens, noteGame, tokensOf } from "./seats.js";

/**
 * A plan is `{request, grid, invite}`, and for a rematch `after`, the id of the old game.
 * It is stored while the cards are being entered.
 */
export const loadPlan = () => load("plan");

export function enterCardsFor(plan) {
  save("plan", plan);
  go("cards/game");
}

export async function startGame({ request, invite, after }, board) {
  const old = after ? tokensOf(after) : {};
  const path = after ? `/games/${after}/rematch` : "/games";
  const { id, tokens } = await api(path, { body: { ...request, board }, token: old.referee });
  if (after) noteGame(after, { over: true });
  keepTokens(id, request.keep_tokens ? old : tokens);
  noteGame(id, { invite });
  save("plan", null);
  redirect(`game/${id}/referee`);
}
