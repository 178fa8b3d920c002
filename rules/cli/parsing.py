"""Ties a function to a subcommand of the same name."""

from argparse import Action, ArgumentParser
from collections.abc import Callable
from typing import Any


def command(
    commands: Any, run: Callable[..., int | None], *, json: str = ""
) -> Callable[..., Action]:
    """Returns the way to add its arguments. `run` returns the exit status, if it is not 0."""
    parser: ArgumentParser = commands.add_parser(
        run.__name__.removesuffix("_"),
        help=run.__doc__,
        description=run.__doc__,
        allow_abbrev=False,
    )
    parser.set_defaults(run=run)
    if json:
        parser.add_argument(
            "--json", dest="as_json", action="store_true", help=f"print {json} as JSON"
        )
    return parser.add_argument
