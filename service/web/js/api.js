// Requests to the public API. A request is {path, query, body, text, method}.

const KEY = "odds-key";

export const setKey = (key) => sessionStorage.setItem(KEY, key);

function address({ path, query = {} }) {
  const url = new URL(path, document.baseURI);
  url.search = String(new URLSearchParams(query)).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return url.href;
}

const payload = ({ body, text }) => text ?? (body && JSON.stringify(body));
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export function curl(request) {
  const key = sessionStorage.getItem(KEY) ? ' -H "Authorization: Bearer $API_KEY"' : "";
  const data = payload(request);
  return `curl${key} ${quoted(address(request))}${data === undefined ? "" : ` --data-raw ${quoted(data)}`}`;
}

export class Problem extends Error {
  constructor({ detail, errors = [], status }) {
    super(detail);
    Object.assign(this, { errors, status });
  }
}

async function send(request) {
  const key = sessionStorage.getItem(KEY);
  const body = payload(request);
  const method = request.method ?? (body === undefined ? "GET" : "POST");
  let reply;
  try {
    reply = await fetch(address(request), { method, body, headers: key ? { Authorization: `Bearer ${key}` } : {} });
  } catch {
    throw new Problem({ detail: "The service cannot be reached." });
  }
  if (reply.status === 401) document.querySelector("#key").hidden = false;
  if (reply.ok) return reply;
  throw new Problem(await reply.json().catch(() => ({ detail: `The service answered ${reply.status}.` })));
}

export const ask = async (request) => (await send(request)).json();

export async function picture(request) {
  return (await send({ ...request, query: { ...request.query, format: "svg" } })).blob();
}

// Plain numbers go as numbers. Anything else goes as typed, for the API to read or refuse.
export const typed = (text) => (/^\d{1,12}(\.\d{1,3})?$/.test(text) && !text.endsWith(".000") ? Number(text) : text);

export function filledIn(values, names, convert = typed) {
  return Object.fromEntries(names.filter((name) => values[name]?.trim()).map((name) => [name, convert(values[name].trim())]));
}
