"""A club's season: its page, who is who in it, and the link for its members."""
