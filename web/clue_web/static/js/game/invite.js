import { latestOnly } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { go } from "../core/router.js";
import { button, choice } from "../ui/controls.js";
import { shareBox } from "../ui/share.js";
import { confirmed, sheet } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";
import { keepTokens, tableToken, tokensOf } from "./seats.js";
import { roleName } from "./terms.js";

const ROLES = ["red_sailors", "blue_sailors", "red_admiral", "blue_admiral", "referee"];

/** The referee's QR code and link for each role. */
export function showInvitations(table) {
  const { id } = table.connection;
  const names = Object.fromEntries(ROLES.map((role) => [role, roleName(table.view.rules.terms, role)]));
  const invitation = h(".stack.invitation");
  const linkFor = latestOnly((role) => {
    const tokens = [tokensOf(id)[role], role === "referee" && tableToken(id)];
    return tokens[0] ? shareBox(["join", id, ...tokens.filter(Boolean)].join("/")) : h("p", t.invite.unknown);
  });

  async function show(role) {
    fill(invitation);
    const link = await linkFor(role);
    if (!link) return;
    const playHere = tokensOf(id)[role] && button(t.invite.here, () => go(`game/${id}/${role}`), "small");
    const renew = button(t.invite.renew, () => reissue(role), "small");
    fill(invitation, link, role !== "referee" && h(".row", playHere, renew));
  }

  async function reissue(role) {
    if (!(await confirmed(t.invite.renew, t.invite.renewAbout, t.invite.renewYes))) return;
    keepTokens(id, { [role]: (await table.ask("/tokens", { role })).token });
    await show(role);
  }

  const pick = (role) => show(role).catch(complain);
  pick(ROLES[0]);
  return sheet(t.invite.title, () => h(".invite", choice(t.invite.who, names, ROLES[0], pick), invitation));
}
