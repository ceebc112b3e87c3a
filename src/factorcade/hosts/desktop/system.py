"""The player's settings for language, colours and motion. What cannot be read keeps its default."""

import os
import sys
from contextlib import suppress

import pygame

from factorcade.hosts.desktop.programs import output_of
from factorcade.ui.input.events import System


def system_languages() -> tuple[str, ...]:
    """Return the codes of the languages that the system prefers, the best first."""
    if sys.platform in ("win32", "darwin"):
        locales = pygame.system.get_pref_locales()
        return tuple(
            "-".join(filter(None, (each["language"], each["country"]))) for each in locales
        )
    # As gettext reads them. SDL would overlook LC_ALL, and put LANG first.
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale in ("C", "POSIX"):
        return ()
    return tuple(filter(None, [*os.environ.get("LANGUAGE", "").split(":"), locale]))


if sys.platform == "win32":
    import ctypes
    import winreg

    _GET_ANIMATIONS = 0x1042

    def _registry(path: str, name: str, default: int) -> int:
        with suppress(OSError, ValueError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
            return int(winreg.QueryValueEx(key, name)[0])
        return default

    def read_system() -> System:
        """Return the settings of this system. It may run other programs, and so be slow."""
        themes = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
        animations = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(_GET_ANIMATIONS, 0, ctypes.byref(animations), 0)
        return System(
            not _registry(themes, "AppsUseLightTheme", 0),
            bool(_registry(r"Control Panel\Accessibility\HighContrast", "Flags", 0) & 1),
            not animations.value,
        )

elif sys.platform == "darwin":

    def _default(domain: str, name: str) -> bytes:
        return (output_of(["defaults", "read", domain, name]) or b"").strip()

    def read_system() -> System:
        """Return the settings of this system. It may run other programs, and so be slow."""
        return System(
            _default("-g", "AppleInterfaceStyle") == b"Dark",
            _default("com.apple.universalaccess", "increaseContrast") == b"1",
            _default("com.apple.universalaccess", "reduceMotion") == b"1",
        )

else:

    def _gnome(schema: str, name: str) -> bytes:
        return (output_of(["gsettings", "get", f"org.gnome.desktop.{schema}", name]) or b"").strip()

    def read_system() -> System:
        """Return the settings of this system. It may run other programs, and so be slow."""
        light = [b"'prefer-light'"]
        if "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
            light.append(b"'default'")  # On other desktops this only means that nobody set it.
        return System(
            _gnome("interface", "color-scheme") not in light,
            _gnome("a11y.interface", "high-contrast") == b"true",
            _gnome("interface", "enable-animations") == b"false",
        )
