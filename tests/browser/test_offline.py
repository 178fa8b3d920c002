import shutil

from playwright.sync_api import expect

from rules.book.site import offline, publish
from rules.project import write_atomically
from tests.browser.tools import hosting
from tests.support import edit

# A check that was already under way may have seen the old edition, so this asks until it is told.
FIND_THE_NEW_EDITION = """async () => {
  const registration = await navigator.serviceWorker.ready;
  while (!registration.installing && !registration.waiting) await registration.update();
}"""


def test_the_book_works_offline_and_editions_never_mix(visit, site, tmp_path):
    def publish_while_the_page_is_open(mark):
        for name in ("dnd4e/ready.html", "glossary.html"):
            edit(copy / "cs" / name, "</h1>", f"{mark}</h1>")
        files = publish.tree("cs", copy / "cs")
        del files["cs/sw.js"]
        write_atomically(copy / "cs/sw.js", offline.worker("cs", files)["cs/sw.js"])
        page.evaluate(FIND_THE_NEW_EDITION)
        page.wait_for_selector(".banner button")
        expect(page.locator("h1")).not_to_contain_text(mark)
        assert mark not in page.evaluate("fetch('../glossary.html').then((reply) => reply.text())")

    copy = tmp_path / "a/b"
    shutil.copytree(site / "cs", copy / "cs")
    with hosting(copy) as address:
        page = visit("cs/dnd4e/ready.html", base_url=address, service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller")

        publish_while_the_page_is_open("SECOND")
        page.click(".banner button")
        expect(page.locator("h1")).to_contain_text("SECOND")

        page.wait_for_load_state()
        publish_while_the_page_is_open("THIRD")
        page.goto("cs/glossary.html", wait_until="commit")  # the next page moves on unasked
        expect(page.locator("h1")).to_contain_text("THIRD")

    page.goto("cs/dnd4e/ready.html")  # the host is gone
    expect(page.locator("h1")).to_contain_text("THIRD")
    assert len(page.evaluate("caches.keys()")) == 1
    page.goto("cs/search.html?q=odlozit")
    expect(page.locator('#search-results a[href$="#dnd4e.delay"]')).to_be_visible()
