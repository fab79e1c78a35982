import { api } from "../core/api.js";
import { redirect } from "../core/router.js";
import { keepTokens } from "../game/seats.js";

/** Opens an invitation: keeps its tokens, takes the first one's role, and clears them from the address. */
export async function joinScreen(_visit, id, ...tokens) {
  const roles = [];
  for (const token of tokens.length ? tokens : [null]) {
    const { role } = await api(`/games/${id}`, { token });
    keepTokens(id, { [role]: token });
    roles.push(role);
  }
  redirect(`game/${id}/${roles[0]}`);
}
