// @ts-check
// Answers, when the network does not, for the site's own address and for a language that is not saved.
// A saved language has a worker of its own, so its pages never come here.
/** @typedef {Event & { request: Request, respondWith(reply: Promise<Response>): void }} Fetching */
{
  /** @type {{ SITE: { languages: string[], home: string }, registration: ServiceWorkerRegistration, skipWaiting(): void }} */
  const worker = /** @type {any} */ (self);
  const { languages, home } = worker.SITE;
  const top = worker.registration.scope;
  const PATIENCE = 3000; // ms; a weak signal can keep a request waiting for minutes

  const savedHome = () => new Response(home, { headers: { "Content-Type": "text/html; charset=utf-8" } });

  /** @param {Request} request */
  const goHome = (request) =>
    Promise.race([fetch(request).catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE))]).then(
      (reply) => reply ?? savedHome(),
    );

  /**
   * The same page in the language that the reader came from, or else in any that is saved.
   * @param {Request} request
   * @param {string} wanted
   */
  const elsewhere = async (request, wanted) => {
    const from = languages.filter((code) => request.referrer.startsWith(`${top}${code}/`));
    const candidates = [...from, ...languages];
    const marks = await Promise.all(candidates.map((code) => caches.match(`${top}${code}/?saved`)));
    const saved = candidates.find((code, at) => marks[at] && code !== wanted);
    if (!saved) return Response.error();
    const page = new URL(top + saved + request.url.slice(top.length + wanted.length));
    page.searchParams.set("unsaved", wanted);
    return Response.redirect(page);
  };

  addEventListener("install", () => worker.skipWaiting());
  addEventListener("fetch", (event) => {
    const fetching = /** @type {Fetching} */ (event);
    const { request } = fetching;
    if (request.mode !== "navigate" || request.method !== "GET") return;
    const [first] = request.url.slice(top.length).split(/[/?#]/);
    if (["", "index.html"].includes(first)) fetching.respondWith(goHome(request));
    else if (languages.includes(first)) fetching.respondWith(fetch(request).catch(() => elsewhere(request, first)));
  });
}
