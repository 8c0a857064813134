"""The passengers, the pawn and the arrow, for the OLED, the pages and paper."""
