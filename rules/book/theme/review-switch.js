// @ts-check
// Inlined in each translated page. It is all of the review that an ordinary reader gets.
{
  const page = document.documentElement;
  const root = new URL(page.dataset.content_root ?? "", location.href);
  const asked = new URLSearchParams(location.search).has("review");
  const load = () =>
    page.dataset.review === "on" &&
    import(`${root}_static/review/start.js`).catch(async () => {
      const { banner, say } = await import(`${root}_static/js/page.js`);
      banner(say("script.load-failed"));
    });
  // No sooner, or it could start before the page has its text and its switches.
  addEventListener("DOMContentLoaded", () => {
    load();
    new MutationObserver(load).observe(page, { attributeFilter: ["data-review"] });
  });
  if (asked) page.dataset.review = "on";
  try {
    if (asked) localStorage.setItem("rulebook review", "on");
    if (localStorage.getItem("rulebook review") === "on") page.dataset.review = "on";
  } catch {
    // A browser may refuse storage. The switch then starts off.
  }
}
