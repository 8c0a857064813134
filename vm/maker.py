"""The maker's computer, where `liftboy card` and `liftboy make-update` run."""

import sys
from dataclasses import dataclass
from pathlib import Path

from vm.host import run
from vm.processors import Processor


@dataclass(frozen=True)
class Maker:
    clone: Path
    settings: Path  # the folder with their key
    processor: Processor

    @property
    def can_prepare_cards(self) -> bool:
        return (self.clone / "hardware/pi/card.sh").exists()

    def liftboy(self, *words: str | Path) -> str:
        return run(
            "env",
            f"PYTHONPATH={self.clone}/firmware_py",
            f"XDG_CONFIG_HOME={self.settings}",
            f"LIFTBOY_TEST_MACHINE={self.processor.name}",
            *(sys.executable, "-m", "liftboy", *words),
            folder=self.clone,
        )

    def add_code(self, module: str, code: str) -> None:
        """At the end of one of the firmware's files, such as `cli/run.py`."""
        with (self.clone / "firmware_py/liftboy" / module).open("a", encoding="utf-8") as file:
            file.write(code)
