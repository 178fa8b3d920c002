// Keeps the fight across a reload. Each tab has its own, and a new tab starts from the last one played.
const KEY = "rulebook fight";
const stores = () => [sessionStorage, localStorage];
let last;

export function recall() {
  try {
    last = stores().map((store) => store.getItem(KEY)).find(Boolean);
    sessionStorage.setItem(KEY, last ?? "");
    return JSON.parse(last);
  } catch {
    return null;
  }
}

/** False if the browser refuses. */
export function remember(memory) {
  const text = JSON.stringify(memory);
  try {
    // A tab that only looks must not overwrite what another has played.
    if (text !== last) stores().forEach((store) => store.setItem(KEY, text));
  } catch {
    return false;
  }
  last = text;
  return true;
}
