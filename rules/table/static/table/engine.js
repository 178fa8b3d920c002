// The page's end of the worker.
import { root } from "../js/page.js";

const ROUGH_SIZE = 13.5e6; // bytes; a compressed reply does not tell its own
const FOLDER = new URL("../pyodide/", root).href;

/** Fetches Pyodide with progress, and keeps it where the service worker will look. */
async function download(version, files, progress) {
  const name = `rulebook pyodide ${version}`;
  const cache = await self.caches?.open(name).catch(() => null);
  for (const old of cache ? await caches.keys() : []) {
    if (old.startsWith("rulebook pyodide") && old !== name) await caches.delete(old);
  }
  let bytes = 0;
  const counter = () =>
    new TransformStream({
      transform(chunk, stream) {
        progress((bytes += chunk.length) / ROUGH_SIZE);
        stream.enqueue(chunk);
      },
    });
  await Promise.all(
    files.map(async (file) => {
      if (await cache?.match(FOLDER + file)) return;
      const reply = await fetch(FOLDER + file);
      if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
      const body = await new Response(reply.body.pipeThrough(counter())).blob();
      const copy = new Response(body, { headers: { "Content-Type": reply.headers.get("Content-Type") } });
      await cache?.put(FOLDER + file, copy).catch(() => {}); // a full disk costs only offline use
    }),
  );
}

/** Resolves to `ask`, which sends the engine a request and resolves to its reply, and the games. */
export async function connect({ version, files, language }, progress) {
  await download(version, files.split(" "), progress);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const waiting = [];
  worker.onmessage = ({ data }) => waiting.shift()(JSON.parse(data));
  worker.onerror = () => waiting.shift()?.({ problem: {} });
  const send = (message) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage(message);
    });
  const { systems, problem } = await send({ folder: FOLDER, language });
  if (problem) throw new Error(problem.text);
  return { systems, ask: (request, facts) => send({ request, ...facts }) };
}
