"""Acting on `--language`."""

from argparse import Namespace

from factorcade.cli.argparse_words import translate_argparse
from factorcade.cli.data import warn
from factorcade.core.errors import BadInput, quoted
from factorcade.hosts.folder import data_folder
from factorcade.i18n import Catalogue, format_series, use_catalogue
from factorcade.i18n.language_codes import match_language
from factorcade.i18n.po_files import Translations


def switch_language(args: Namespace) -> None:
    """Switch to the language that the arguments ask for, and warn of faults in its files."""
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
    for problem in translations.problems:
        warn(problem)
