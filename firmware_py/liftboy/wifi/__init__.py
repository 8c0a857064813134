"""The box's Wi-Fi: joining a network, and a hotspot where there is none. All of it may block."""
