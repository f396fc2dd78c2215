"""A match being played: who sits where, who may act, and where their moves are submitted."""
