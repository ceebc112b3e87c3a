"""Which language the app speaks, and loading it."""

from collections.abc import Callable

from factorcade.app.launch import Launch
from factorcade.core.requests import LoadLanguage
from factorcade.core.tasks import Refused, Tasks
from factorcade.i18n import ENGLISH, Catalogue, tr, use_catalogue
from factorcade.i18n.language_codes import best_language, match_language
from factorcade.store.players import Players
from factorcade.ui.notices import Notices
from factorcade.ui.view import Effect, LanguageChanged


class Languages:
    """Keeps the app in the language that is wanted, and loads each only when it is.

    That is the first of these: a screen's own, that of `--language`, the player's choice, the
    device's, and English.
    """

    def __init__(
        self,
        launch: Launch,
        players: Players,
        tasks: Tasks,
        notices: Notices,
        emit: Callable[[Effect], None],
    ) -> None:
        self.names = launch.languages
        """What each language calls itself, by its code."""
        self.of_device = best_language(launch.device_languages, self.names)
        self._players = players
        self._tasks = tasks
        self._notices = notices
        self._emit = emit
        self._for_this_run = launch.language
        self._likely = self._available(launch.language or launch.last_language) or self.of_device
        self._loaded: dict[str, Catalogue | None] = {ENGLISH: None}
        self._in_use = ""
        """Its code, which is empty until the first language is there."""
        self._last_chosen = ""
        """The latest choice from the list, which an earlier, slower download must not undo."""
        self._last_asked_for = ""
        """It is on its way or has failed, so it is not asked for again in every frame."""

    @property
    def chosen(self) -> str:
        """The current player's language, or an empty string if they follow the device."""
        return self._available(self._for_this_run or self._players.preferences.language)

    def _available(self, code: str) -> str:
        return match_language(code, self.names) if code else ""

    def activate(self) -> None:
        """Have `tr` write in this app's language."""
        use_catalogue(self._loaded.get(self._in_use))

    async def _load(self, code: str) -> None:
        """Make a language ready for use. Raises Refused if a browser cannot download it."""
        if code not in self._loaded:
            compiled, problems = await LoadLanguage(code)
            self._loaded[code] = Catalogue(compiled)
            if problems:
                self._notices.warn(problems[0])

    async def choose(self, code: str) -> None:
        """Load a language and make it the player's, unless another is chosen meanwhile.

        An empty code means that of the device. Raises Refused if it cannot be loaded.
        """
        profile, self._last_chosen = self._players.profile, code
        await self._load(code or self.of_device)
        if code == self._last_chosen:
            self._for_this_run = ""
            profile.change_preferences(lambda old: old.with_language(code))

    async def start(self) -> None:
        """Switch to the likeliest language, for what is said before the player is known."""
        await self._load_and_use(self._likely)

    async def catch_up(self) -> None:
        """Wait until the current player's language is in use, or has failed to load."""
        await self._load_and_use(self.chosen or self.of_device)

    def follow(self, of_screen: str) -> None:
        """Switch to the language that is wanted, or begin to load it."""
        wanted = self._available(of_screen) or self.chosen or self.of_device
        if wanted in self._loaded:
            self._last_asked_for = ""
            self._use(wanted)
        elif wanted != self._last_asked_for:
            self._tasks.start(self._try_to_load(wanted))

    async def _try_to_load(self, code: str) -> None:
        self._last_asked_for = code
        try:
            await self._load(code)
        except Refused as refusal:
            self._notices.warn(tr("The language could not be loaded: {reason}.", reason=refusal))

    async def _load_and_use(self, code: str) -> None:
        has_just_failed_at_the_start = code == self._last_asked_for and not self._in_use
        if not has_just_failed_at_the_start:
            await self._try_to_load(code)
        if code in self._loaded:
            self._use(code)

    def _use(self, code: str) -> None:
        if code != self._in_use:
            self._in_use = code
            self.activate()
            self._emit(LanguageChanged(code))
