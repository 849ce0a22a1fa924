"""Build hook: put htmx in static/vendor, so that the game works where its CDN is blocked."""

import shutil
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class VendorHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        vendor = Path(self.root, "static", "vendor")
        vendor.mkdir(exist_ok=True)
        packaged = {file.name: file for file in distribution("django-htmx").files or ()}
        shutil.copyfile(packaged["htmx-2.min.js"].locate(), vendor / "htmx.min.js")
