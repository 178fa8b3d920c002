// @ts-check
// Inlined in each page's head, so that the reader's switches hold from the first paint.
{
  const page = document.documentElement;
  page.classList.add("scripted");
  try {
    for (const name of ["dark", "rules-only", "python"]) {
      const state = localStorage.getItem(`rulebook ${name}`);
      if (state) page.setAttribute(`data-${name}`, state);
    }
  } catch {
    // A browser may refuse storage. The defaults then hold.
  }
  const wide = matchMedia("(min-width: 46em)").matches;
  const unfold = () => {
    for (const fold of document.querySelectorAll("details")) {
      if (fold.matches(".asked") ? wide : fold.matches("[data-python=on] .code")) fold.open = true;
    }
  };
  const parsing = new MutationObserver(unfold);
  parsing.observe(page, { childList: true, subtree: true });
  document.addEventListener("readystatechange", () => parsing.disconnect(), { once: true });
  document.addEventListener("readystatechange", unfold, { once: true });
}
