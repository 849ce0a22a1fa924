"""The manual's recipes suit a host who only shares, as well as one who serves all the time."""

import re

from tests.support.server import ROOT


def test_no_recipe_starts_the_server_so_none_can_open_it_to_the_network():
    recipes = "".join(re.findall(r"(?s)```sh\n(.*?)```", (ROOT / "docs/hosting.md").read_text()))
    commands = set(re.findall(r"docker compose (\w+)", recipes))
    assert "run" in commands
    assert not commands & {"up", "start", "restart"}
