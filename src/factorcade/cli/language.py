"""`--language`, and the languages that a command hands to a window or a site."""

from argparse import Namespace

from factorcade.cli.argparse_words import translate_argparse
from factorcade.core.errors import BadInput, quoted
from factorcade.hosts.folder import data_folder
from factorcade.i18n import Catalogue, format_series, use_catalogue
from factorcade.i18n.language_codes import match_language
from factorcade.i18n.po_files import Translations


def switch_language(args: Namespace) -> list[str]:
    """Switch to the language that the arguments ask for. Return the faults in its files."""
    translations = Translations(data_folder(args.data_dir))
    code = match_language(args.language, translations.names)
    if not code:
        raise BadInput(
            "there is no language {name}; choose from {codes}",
            name=quoted(args.language),
            codes=format_series(sorted(translations.names)),
        )
    use_catalogue(Catalogue(translations.compile(code)))
    translate_argparse()
    return translations.problems
