"""Briscola, or plain biscambiggia, for two, three, four and six."""
