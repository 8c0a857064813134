"""In the guest: does what the box does with an uploaded update. `upload.py FILE [confirm]`.

It prints the root side's verdict.
"""

import sys
import time
from pathlib import Path

from liftboy.devices.updates import Updates

updates = Updates()
with Path(sys.argv[1]).open("rb") as file:
    ticket = updates.hand_over(file)
while not (verdict := updates.verdict(ticket)):
    time.sleep(0.5)
print(verdict.state.value)
if sys.argv[2:]:
    updates.confirm(ticket)
