import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { sheet } from "../ui/sheet.js";
import { clueText, markRoots } from "../ui/verdict.js";
import { viewQuery } from "./outbox.js";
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

const movesOf = async ({ path, token }, { role }) => (await api(`${path}/moves${viewQuery(role)}`, { token })).moves;

/** The move that an undo would take back. */
export async function lastInForce(connection, view) {
  if (view.last_move.type !== "undo") return view.last_move;
  const moves = (await movesOf(connection, view)).filter(({ version }) => version <= view.version);
  const undone = new Set(moves.map((move) => move.undone));
  return moves.findLast(({ type, version }) => !["undo", "rematch"].includes(type) && !undone.has(version));
}

export async function showHistory(connection, view) {
  const moves = await movesOf(connection, view);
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
