import { locale, t } from "./locale.js";

const TIMEOUT = 10000;

/** `status` is 0 when the server did not answer. */
export class ApiError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  get passing() {
    return [0, 502, 503, 504].includes(this.status);
  }
}

/** Gives `{data, etag}`; `data` is null for a reply with no body. `file` is sent as it is, `body` as JSON. */
export async function exchange(path, { method, body, file, token, headers, timeout = TIMEOUT } = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeout);
  const payload = file ?? (body && JSON.stringify(body));
  let response, text;
  try {
    response = await fetch(`/api/v1${path}`, {
      method: method ?? (payload ? "POST" : "GET"),
      body: payload,
      signal: patience.signal,
      headers: {
        "Accept-Language": locale,
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, t.noServer);
  } finally {
    clearTimeout(timer);
  }
  const data = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  if (response.status >= 400) {
    throw new ApiError(response.status, data?.detail ?? t.serverError(response.status));
  }
  return { data, etag: response.headers.get("ETag") };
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
