from unittest.mock import MagicMock

import pytest

from web.app.platform import speaker


@pytest.mark.parametrize("state", ["running", "suspended", "interrupted"])
def test_sound_resumes_whatever_stopped_it(monkeypatch, state):
    context = MagicMock(state=state, currentTime=0)
    monkeypatch.setattr(speaker, "js", MagicMock())
    monkeypatch.setattr(speaker, "_speaker", lambda: context)
    speaker.play([(440, 0.1)])
    assert context.resume.called == (state != "running")
