// Added to each page by `rulebook serve`: reloads it when it is rebuilt, and shows build errors.
{
  const { preview } = document.currentScript.dataset;
  const notice = Object.assign(document.createElement("pre"), { id: "preview-error", role: "alert", lang: "en" });
  notice.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:99;margin:0;padding:1em;max-height:50vh;overflow:auto;" +
    "white-space:pre-wrap;background:#7a1712;color:#fff";
  setInterval(async () => {
    const reply = await fetch(`/__preview?page=${encodeURIComponent(location.pathname)}`).catch(() => null);
    if (!reply) return;
    const { version, error } = await reply.json();
    if (version !== preview) location.reload();
    if (notice.textContent !== error) notice.textContent = error;
    if (!error) notice.remove();
    else if (!notice.isConnected) document.body.append(notice);
  }, 100);
}
