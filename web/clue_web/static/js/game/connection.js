import { ApiError, api, exchange } from "../core/api.js";
import { t } from "../core/locale.js";
import { load, save } from "../core/store.js";
import { complain } from "../ui/toast.js";
import { tableToken, tokensOf } from "./seats.js";

const POLL = 700;
const TIMEOUT = 4000;

/**
 * Keeps a role's view of a game fresh, one request at a time, and sends its moves.
 * A move is stored with its idempotency key until it is answered, so a drop or a reload only delays it.
 */
export class Connection {
  view = null;
  online = true;
  #etag = null;
  #caller = null;
  #wake = () => {};

  constructor(id, role) {
    this.id = id;
    this.role = role;
    this.path = `/games/${id}`;
    this.outbox = load(`move:${id}:${role}`);
  }

  get token() {
    return tokensOf(this.id)[this.role];
  }

  /** Calls `onChange` after every exchange. It throws when the game or the token is gone. */
  async run(signal, onChange) {
    this.onChange = onChange;
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    while (!signal.aborted) {
      try {
        if (this.outbox) await this.#send();
        else if (!document.hidden || !this.view) await this.#poll();
        this.online = true;
      } catch (error) {
        if (!(error instanceof ApiError) || [401, 404].includes(error.status)) throw error;
        this.online = false;
      }
      if (signal.aborted) return;
      onChange();
      if (!this.outbox || !this.online) await this.#pause();
    }
  }

  /** Settles when the server has taken or refused the move. */
  play(move, version) {
    if (this.outbox) return Promise.reject(new ApiError(409, t.game.sending));
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.#hold({ key, move: { ...move, version } });
    this.#wake();
    this.onChange();
    return new Promise((resolve, reject) => (this.#caller = { resolve, reject }));
  }

  #hold(outbox) {
    this.outbox = outbox;
    save(`move:${this.id}:${this.role}`, outbox);
  }

  #pause() {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, POLL);
    });
  }

  async #poll() {
    const headers = this.#etag && { "If-None-Match": this.#etag };
    const { data, etag } = await exchange(this.path, { token: this.token, headers, timeout: TIMEOUT });
    if (data && (await this.#accept(data))) this.#etag = etag;
  }

  async #send() {
    const { key, move } = this.outbox;
    const request = { body: move, token: this.token, headers: { "Idempotency-Key": key } };
    try {
      await this.#accept(await api(`${this.path}/moves`, request));
      this.#caller?.resolve();
    } catch (error) {
      if (error.passing) throw error;
      (this.#caller?.reject ?? complain)(error);
    }
    this.#caller = null;
    this.#hold(null);
  }

  async #accept(view) {
    const deadline = view.seconds_left === null ? null : Date.now() + view.seconds_left * 1000;
    if (this.role === "referee" && view.clue?.targets?.length) {
      const seen = await this.#seenByTable(view);
      if (seen.version !== view.version) return false;
      view.clue = seen.clue;
    }
    if (this.view && view.version < this.view.version) return false;
    Object.assign(this, { view, deadline });
    return true;
  }

  async #seenByTable({ version, clue }) {
    try {
      return await api(this.path, { token: tableToken(this.id), timeout: TIMEOUT });
    } catch (error) {
      if (error.status !== 401) throw error;
      // With no sailors' token there is no telling which findings rest on targets.
      const findings = clue.findings.map(({ rule, level }) => ({ rule, level }));
      return { version, clue: { ...clue, targets: null, findings } };
    }
  }
}
