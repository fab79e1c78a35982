import { api, apiOnce } from "../core/api.js";
import { h, svg } from "../core/dom.js";
import { t } from "../core/locale.js";
import { onPhone } from "../core/transport.js";
import { button, textInput } from "./controls.js";
import { toast } from "./toast.js";

const QUIET_ZONE = 4;
const LONGEST_CODE = 500;
const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** A QR code and a link to a screen of this page, at an address that other phones can reach. */
export async function shareBox(path) {
  const local = !onPhone && LOOPBACK.test(location.hostname);
  const lan = local ? (await apiOnce("/server")).lan_url : null;
  const url = new URL(`#/${path}`, lan ?? location.origin + location.pathname).href;
  const code = url.length <= LONGEST_CODE && (await api("/qr", { body: { text: url } }));
  const link = textInput({ value: url, readonly: true, "aria-label": t.share.link });
  return h(
    ".stack",
    code && qrCode(code.rows),
    h(".row.inline", link, button(t.share.copy, () => copy(link))),
    local && !lan && h("p.hint", t.share.localOnly),
  );
}

function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": t.share.qr };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}

function copy(link) {
  link.focus();
  link.select();
  // The clipboard API is missing over plain HTTP.
  toast(document.execCommand("copy") ? t.share.copied : t.share.copyYourself);
}
