"""Learns the briscola expert's networks by self-play, with PyTorch."""
