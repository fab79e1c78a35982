import { locale, t } from "./locale.js";
import { send } from "./transport.js";

const TIMEOUT = 10000;

/** `status` is 0 when the server did not answer. */
export class ApiError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  get passing() {
    return [0, 408, 502, 503, 504].includes(this.status);
  }
}

/**
 * `data` is null for a reply that is not JSON. `file` is sent as it is, `body` as JSON.
 * @param {string} path
 * @param {Partial<import("./types.js").Call> & {body?: object, file?: Blob}} [options]
 * @returns {Promise<{data: any, text: string, etag: string | null}>}
 */
export async function exchange(path, { method, body, file, headers, timeout = TIMEOUT, ...rest } = {}) {
  const payload = file ?? (body && JSON.stringify(body));
  const { status, text = "", type, etag = null } = await send({
    ...rest,
    method: method ?? (payload ? "POST" : "GET"),
    path,
    locale,
    payload,
    timeout,
    headers: { ...(body && { "Content-Type": "application/json" }), ...headers },
  });
  if (status === 0) throw new ApiError(0, t.noServer);
  const data = text && type?.includes("json") ? JSON.parse(text) : null;
  if (status >= 400) throw new ApiError(status, data?.detail ?? t.serverError(status));
  return { data, text, etag };
}

export async function api(path, options) {
  return (await exchange(path, options)).data;
}

const kept = new Map();

/** For what cannot change while the server runs. */
export async function apiOnce(path) {
  const name = locale + path;
  if (!kept.has(name)) kept.set(name, await api(path));
  return kept.get(name);
}

/** Wraps an async function so that a call overtaken by a later one gives undefined. */
export function latestOnly(ask) {
  let calls = 0;
  return async (...given) => {
    const call = ++calls;
    try {
      const answer = await ask(...given);
      return call === calls ? answer : undefined;
    } catch (error) {
      if (call === calls) throw error;
    }
  };
}
