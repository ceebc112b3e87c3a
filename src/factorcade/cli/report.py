"""`factorcade report`: one row for each pupil, as CSV, as a workbook or as a page to print."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from factorcade.cli.data import DataFolder, warn
from factorcade.cli.files import read_file, write_file
from factorcade.core.clock import WallClock
from factorcade.core.errors import BadInput, errors_prefixed, quoted
from factorcade.hosts import garbage
from factorcade.hosts.clock import read_clock
from factorcade.i18n import tr
from factorcade.store.formats import EXPORT, Export
from factorcade.store.gradebook_formats import NO_CLASS
from factorcade.store.history import read_all_games
from factorcade.teach.name_order import BY_FIRST_NAME, ORDERS
from factorcade.teach.report import ClassReport, class_ids_in_order, report_on_class
from factorcade.teach.report_csv import SEPARATORS, write_csv
from factorcade.teach.report_files import report_on_files
from factorcade.teach.report_html import write_html
from factorcade.teach.report_xlsx import write_xlsx


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILES",
        help=tr("exported profiles, or folders of them (default: this machine's gradebook)"),
    )
    parser.add_argument(
        "--csv", metavar="OUT", help=tr("write a spreadsheet; - is standard output")
    )
    parser.add_argument("--html", metavar="OUT", help=tr("write a page to print"))
    parser.add_argument("--xlsx", metavar="OUT", help=tr("write a workbook"))
    parser.add_argument("--class", dest="class_name", metavar="NAME", help=tr("only this class"))
    parser.add_argument(
        "--sort", choices=ORDERS, default=BY_FIRST_NAME, help=tr("by first name, or by surname")
    )
    parser.add_argument(
        "--separator", choices=SEPARATORS, default=",", help=tr("that of the CSV file")
    )


def _read_exports(names: list[str]) -> list[Export]:
    exports = []
    for name in names:
        try:
            data = read_file(name)
            with errors_prefixed(name):
                exports.append(EXPORT.load(data))
        except BadInput as error:
            warn(tr("skipped: {reason}", reason=error))
    if not exports:
        raise BadInput("there is no profile among the files, so no report was written")
    return exports


def _read_gradebook(args: Namespace, clock: WallClock) -> list[ClassReport]:
    data = DataFolder(args)
    data.load_gradebook()
    gradebook, players = data.gradebook, data.roster.players
    class_ids = [key for key in class_ids_in_order(gradebook) if gradebook.pupils_of(key)]
    if args.class_name is not None:
        class_ids = [gradebook.class_named(args.class_name)]
        if class_ids == [NO_CLASS]:
            raise BadInput("there is no class called {name}", name=quoted(args.class_name))
    pupil_ids = [key for class_id in class_ids for key in gradebook.pupils_of(class_id)]
    data.run(gradebook.load_results(pupil_ids))
    games = data.run(read_all_games(data.store, pupil_ids))
    return [report_on_class(key, gradebook, players, games, args.sort, clock) for key in class_ids]


def run(args: Namespace) -> int:
    """Write the report in each of the forms that the arguments ask for."""
    outputs = [Path(name).resolve() for name in (args.csv, args.html, args.xlsx) if name]
    if not outputs:
        raise BadInput("say where the report goes, with --csv OUT, --xlsx OUT or --html OUT")
    if args.files and args.class_name is not None:
        raise BadInput("exported profiles are in no class, so --class cannot choose among them")
    names = [
        str(path)
        for given in map(Path, args.files)
        for path in (sorted(given.glob("*.json")) if given.is_dir() else [given])
    ]
    if len(set(outputs)) < len(outputs) or any(Path(name).resolve() in outputs for name in names):
        raise BadInput("the report would overwrite another of the files named")
    garbage.freeze_start_up_objects()  # A year of results makes many objects, and no garbage.
    clock = read_clock()
    if args.files:
        reports = [report_on_files(_read_exports(names), args.sort, clock)]
    else:
        reports = _read_gradebook(args, clock)
    if args.csv:
        write_file(args.csv, write_csv(reports, args.separator))
    if args.xlsx:
        write_file(args.xlsx, write_xlsx(reports))
    if args.html:
        write_file(args.html, write_html(reports, clock.today))
    return 0
