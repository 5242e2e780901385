// A view's state is its form fields, kept in the URL as #view?name=value.

export function readHash() {
  const [, view, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  return { view, values: Object.fromEntries(new URLSearchParams(query)) };
}

export const hashFor = (view, values) => `#${view}?${new URLSearchParams(values)}`;

const inputs = (root) => [...root.querySelectorAll("form [name]")];

export function restore(root, values) {
  for (const input of inputs(root)) if (Object.hasOwn(values, input.name)) input.value = values[input.name];
}

// Reads the fields, and saves those that say anything. An emptied field is kept, as it differs from its default.
export function save(root, extra = {}) {
  const values = Object.fromEntries(inputs(root).map((input) => [input.name, input.value]));
  const worthKeeping = inputs(root).filter((input) => input.value || input.defaultValue);
  if (root.isConnected) {
    const kept = Object.fromEntries(worthKeeping.map((input) => [input.name, input.value]));
    history.replaceState(null, "", hashFor(root.dataset.view, { ...kept, ...extra }));
    document.querySelector(`nav [data-view=${root.dataset.view}]`).href = location.hash;
  }
  return values;
}

// Calls `update` when a field is changed or its form is submitted, and once if both happen together.
export function onEdit(form, update) {
  let pending;
  const soon = () => {
    clearTimeout(pending);
    pending = setTimeout(update, 30);
  };
  form.addEventListener("change", soon);
  form.addEventListener("submit", soon);
}

// Makes this the question that the Simulations view opens with.
export function offer(question, trials) {
  const link = document.querySelector("nav [data-view=simulations]");
  link.href = hashFor("simulations", { question: JSON.stringify(question), trials });
  return link;
}
