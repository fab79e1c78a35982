import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { sheet } from "../ui/sheet.js";
import { clueText, markRoots } from "../ui/verdict.js";
import { tableToken } from "./seats.js";
import { termsOf } from "./terms.js";

/** A move in one line. */
export function describe({ type, team, clue, legal, word, identity }, view) {
  const verdict = clue?.verdict && clue.verdict !== "legal" ? ` — ${t.verdict[clue.verdict].toLowerCase()}` : "";
  return t.moves[type]({
    team: t.teams[team],
    clue: clue && clueText({ ...clue, word: clue.word && clue.word.toUpperCase() }) + verdict,
    legal,
    word: word?.toUpperCase(),
    identity: termsOf(view)[identity]?.toLowerCase(),
  });
}

export async function showHistory({ connection, shared, view }) {
  const token = (shared && tableToken(connection.id)) || connection.token;
  const { moves } = await api(`${connection.path}/moves`, { token });
  const undone = new Set(moves.map((move) => move.undone));
  const line = (move) =>
    h(
      `li.${move.team}`,
      h(undone.has(move.version) ? "del" : "span", describe(move, view)),
      move.clue?.findings.map(({ message }) => message && h("small", markRoots(message))),
    );
  const lines = moves.reverse().map(line);
  return sheet(t.game.history, () => (lines.length ? h("ol.log", { reversed: true }, lines) : h("p", t.game.noMoves)));
}
