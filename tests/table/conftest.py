import json

import pytest

from rules.narration.narrator import Narrator
from rules.table.session import Table


@pytest.fixture
def table():
    return Table(Narrator())


@pytest.fixture
def ask(table):
    """Sends a request as the page does."""

    def ask(request, **facts):
        return json.loads(table.handle(json.dumps({"request": request, **facts})))

    return ask
