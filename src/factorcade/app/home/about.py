"""Who made the original games, and what this one is."""

from factorcade import __version__
from factorcade.app.branding import TAGLINE
from factorcade.core.messages import Message
from factorcade.games.registry import GAMES
from factorcade.i18n import tr, translate
from factorcade.i18n.credits import MODEL_WRITTEN
from factorcade.play.player_choices import AVATARS
from factorcade.ui.draw.characters import character
from factorcade.ui.draw.shapes import CENTRE
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import form
from factorcade.ui.widgets.flow import Flow


class AboutScreen(form.ScrollingScreen):
    """The credits and the licences."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, Message("About Factorcade"), "back")

    def fill(self, flow: Flow) -> None:
        """Lay out the primes, the originals and the small print."""
        page, primes = flow.page, AVATARS[:6]
        for prime, cell in zip(
            primes, flow.cells(len(primes), len(primes), min(96, flow.w / 6)), strict=True
        ):
            page.add(character(prime, cell))
        flow.paragraph(translate(TAGLINE), page.theme.gold, CENTRE)
        flow.paragraph(
            tr(
                "Factorcade is an independent re-implementation, written from the published rules "
                "of three games. It uses none of their code or art, and their authors have not "
                "endorsed it."
            ),
            page.theme.text,
        )
        for game in GAMES.values():
            if game.credit:
                flow.heading(translate(game.title))
                flow.paragraph(translate(game.credit))
        flow.heading(tr("Version {version}", version=__version__))
        flow.paragraph(tr("It has no account, advert or tracking. Your games stay on this device."))
        flow.paragraph(translate(MODEL_WRITTEN))
        flow.paragraph(
            tr(
                "Its code and pictures are under the MIT licence. The font is Nunito, "
                "under the SIL Open Font License."
            )
        )
