"""The forms' memory. Scripts read it too, before Python has started or without it."""

from engine.formats import saved_form
from web.app.store.storage import Value

FORM = Value("toa.form", saved_form.loads, saved_form.dumps)
