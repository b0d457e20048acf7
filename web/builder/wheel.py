"""The build hook that puts the built site into the wheel."""

import sys
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves the checkout's own dist/.
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from web.builder import tools  # noqa: PLC0415 - only importable from the project's root

        tools.node_packages()
        self.site = TemporaryDirectory()
        tools.run(sys.executable, "-m", "web.builder.site", self.site.name)
        build_data["force_include"][self.site.name] = "spades/site"
