import re
import time
from urllib.error import HTTPError
from urllib.request import urlopen

# Holds up every build but the English one, until the test lets them go.
GATE = """
import os, time
def setup(app):
    while app.config.language != "en" and not os.path.exists("open"):
        time.sleep(0.05)
"""


def test_the_preview_opens_with_its_first_language_and_the_rest_follow(toy):
    def fetched(path):
        try:
            reply = urlopen(address + path)
        except HTTPError as error:
            reply = error
        with reply:
            return reply.status, reply.read().decode()

    toy.run("locales", "add", "cs")
    toy.edit("docs/conf.py", "\nextensions", f"{GATE}\nextensions")
    with toy.start("serve", "--port", "0") as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            assert 'href="../cs/probes.html"' in fetched("en/probes.html")[1]
            status, page = fetched("cs/probes.html")
            assert (status, "being built" in page, "data-preview" in page) == (503, True, True)
            (toy.root / "open").touch()
            deadline = time.monotonic() + 120  # a guard against hanging, not a speed target
            while fetched("cs/nothing.html")[0] != 404:
                assert time.monotonic() < deadline
                time.sleep(0.1)
            assert "Plain words." in fetched("cs/probes.html")[1]
            assert 'hreflang="cs"' in fetched("")[1]
        finally:
            (toy.root / "open").touch()
            server.terminate()
