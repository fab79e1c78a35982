import { api } from "../core/api.js";
import { redirect } from "../core/router.js";
import { keepTokens } from "../game/seats.js";

/** Opens an invitation: keeps its tokens, takes the first one's role, and clears them from the address. */
export async function joinScreen(_visit, id, first, ...others) {
  async function keep(token) {
    const { role } = await api(`/games/${id}`, { token });
    keepTokens(id, { [role]: token });
    return role;
  }
  const role = await keep(first);
  // The others may have been replaced since the link was made.
  await Promise.allSettled(others.map(keep));
  redirect(`game/${id}/${role}`);
}
