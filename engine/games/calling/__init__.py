"""Biscambiggia ciammâ and Briscola chiamata: one game under two sets of rules."""
