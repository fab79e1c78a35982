// @ts-check
// Makes each route's form on /docs send its request, and keeps its curl line up to date.

const forms = [...document.forms];

/** @param {HTMLFormElement} form */
const fieldsOf = (form) =>
  /** @type {(HTMLInputElement | HTMLTextAreaElement)[]} */ ([...form.querySelectorAll("[data-in]")]);

/** @param {HTMLFormElement} form @param {string} name @param {string} text */
function show(form, name, text) {
  const place = /** @type {HTMLElement} */ (form.querySelector(`.${name}`));
  place.textContent = text;
  place.hidden = !text;
}

/** @param {HTMLFormElement} form */
function requestOf(form) {
  let path = form.dataset.path ?? "";
  /** @type {string | undefined} */
  let body;
  /** @type {Record<string, string>} */
  const headers = {};
  const query = new URLSearchParams();
  for (const { name, value, dataset } of fieldsOf(form)) {
    const typed = value.trim();
    if (dataset.in === "path") path = path.replace(`{${name}}`, encodeURIComponent(typed) || name.toUpperCase());
    else if (dataset.in === "token") headers.Authorization = `Bearer ${typed || "TOKEN"}`;
    else if (dataset.in === "body") [body, headers["Content-Type"]] = [typed, "application/json"];
    else if (typed && dataset.in === "header") headers[name] = typed;
    else if (typed) query.set(name, typed);
  }
  const url = new URL(path, location.href);
  url.search = String(query);
  return { url: url.href, method: form.dataset.method ?? "GET", headers, body };
}

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {HTMLFormElement} form */
function showCurl(form) {
  const { url, method, headers, body } = requestOf(form);
  const words = ["curl", ...(method === "GET" ? [] : ["-X", method]), quoted(url)];
  for (const [name, value] of Object.entries(headers)) words.push("-H", quoted(`${name}: ${value}`));
  if (body !== undefined) words.push("--data-raw", quoted(body.replace(/\s*\n\s*/g, " ")));
  show(form, "curl", words.join(" "));
}

/** Puts a new game's or preset's id and token into the forms that need them.
 * @param {{id?: string, tokens?: {referee?: string}, edit_token?: string}} created */
function handOn({ id, tokens, edit_token: editToken }) {
  const [name, token] = tokens ? ["game", tokens.referee] : ["preset", editToken];
  for (const form of forms.filter((each) => each.dataset.path?.includes(`{${name}}`))) {
    for (const field of fieldsOf(form)) {
      if (field.dataset.in === "path" && id) field.value = id;
      if (field.dataset.in === "token" && token) field.value = token;
    }
    showCurl(form);
  }
}

/** @param {HTMLFormElement} form */
async function send(form) {
  const { url, ...options } = requestOf(form);
  show(form, "reply", "…");
  try {
    const reply = await fetch(url, options);
    const text = await reply.text();
    const data = text && reply.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
    const tag = reply.headers.get("ETag");
    const head = `${reply.status} ${reply.statusText}${tag ? `\nETag: ${tag}` : ""}`;
    show(form, "reply", `${head}\n${data ? JSON.stringify(data, null, 2) : text}`);
    if (reply.status === 201) handOn(data);
  } catch (error) {
    show(form, "reply", `No reply. ${error}`);
  }
}

for (const form of forms) {
  showCurl(form);
  form.addEventListener("input", () => showCurl(form));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(form);
  });
  if (form.dataset.path === "/api/v1/check") send(form);
}
