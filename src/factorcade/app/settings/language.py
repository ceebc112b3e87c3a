"""The list of languages. Each is written in itself, so that it needs no English."""

from collections.abc import Mapping
from functools import partial

from factorcade.app.languages import Languages
from factorcade.core.messages import Message
from factorcade.core.tasks import Refused
from factorcade.i18n import tr, translate
from factorcade.i18n.credits import MODEL_WRITTEN
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import show_message
from factorcade.ui.widgets.flow import Flow


def sorted_by_name(names: Mapping[str, str]) -> dict[str, str]:
    """Return the names of languages in an order that is the same in every language."""
    return dict(sorted(names.items(), key=lambda entry: entry[1]))


class LanguageScreen(form.ScrollingScreen):
    """A button for each language. The screen stays, so that a wrong tap is easy to put right."""

    def __init__(self, navigator: Navigator, languages: Languages) -> None:
        super().__init__(navigator, Message("Language"), f"language {languages.chosen}")
        self._languages = languages

    def fill(self, flow: Flow) -> None:
        """Lay out the languages, the device's own, and how the translations were made."""
        names, chosen = sorted_by_name(self._languages.names), self._languages.chosen
        buttons = [self._button(code, name, code == chosen) for code, name in names.items()]
        flow.buttons(buttons, 150)
        detail = tr("As on this device: {language}", language=names[self._languages.of_device])
        form.row(flow, self._button("", tr("Automatic"), not chosen), detail)
        flow.paragraph(translate(MODEL_WRITTEN))

    def _button(self, code: str, label: str, is_chosen: bool) -> Button:
        return Button(f"language {code}", label, partial(self._choose, code), selected=is_chosen)

    async def _choose(self, code: str) -> None:
        try:
            await self._languages.choose(code)
        except Refused as refusal:
            if self.navigator.top is self:
                text = tr("The language could not be loaded: {reason}.", reason=refusal)
                show_message(self.navigator, self.title, text)
