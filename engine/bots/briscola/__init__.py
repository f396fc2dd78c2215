"""The computer players of plain briscola."""
