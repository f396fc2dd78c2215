"""The challenge page still imports this from here."""

from web.app.store.history import result_of as result_of
