"""What phones, the owner and the simulator ask of the box outside play."""
