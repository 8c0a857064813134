"""What the games' models of the physical table share. Only the simulator and the study load it."""
