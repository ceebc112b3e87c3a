"""The file dialog of Windows, with a script in the place of PowerShell."""

import os
import sys

import pytest

from factorcade.core.tasks import Refused
from factorcade.hosts.desktop import files


@pytest.mark.skipif(os.name == "nt", reason="its stand-in for PowerShell is a shell script")
def test_a_forbidden_dialog_is_not_taken_for_cancel(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "frozen", True, raising=False)  # So there is no Tk to fall back on.
    powershell = tmp_path / "powershell"
    powershell.touch(0o755)
    powershell.write_text("#!/bin/sh\nexit 0")
    assert files.pick(False) == []
    powershell.write_text("#!/bin/sh\nexit 1")
    with pytest.raises(Refused, match="drop the file on the window"):
        files.pick(False)
