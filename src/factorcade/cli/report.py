"""`factorcade report`: one row for each pupil, as CSV or as a page to print."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from factorcade.cli.data import DataFolder, warn
from factorcade.cli.files import read_file, write_file
from factorcade.core.errors import BadInput, errors_prefixed
from factorcade.hosts.clock import read_clock
from factorcade.i18n import tr
from factorcade.store.formats import EXPORT
from factorcade.teach.report import Report
from factorcade.teach.report_csv import write_csv
from factorcade.teach.report_html import write_html


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILES",
        help=tr(
            "exported profiles, or folders of them (default: this machine's players and codes)"
        ),
    )
    parser.add_argument(
        "--csv", metavar="OUT", help=tr("write a spreadsheet; - is standard output")
    )
    parser.add_argument("--html", metavar="OUT", help=tr("write a page to print"))


def _add_files(report: Report, names: list[str]) -> None:
    read = 0
    for name in names:
        try:
            data = read_file(name)
            with errors_prefixed(name):
                report.add_export(EXPORT.load(data))
            read += 1
        except BadInput as error:
            warn(tr("skipped: {reason}", reason=error))
    if not read:
        raise BadInput("there is no profile among the files, so no report was written")


def run(args: Namespace) -> int:
    """Write the report as CSV, as a page, or as both."""
    outputs = [Path(name).resolve() for name in (args.csv, args.html) if name]
    if not outputs:
        raise BadInput("say where the report goes, with --csv OUT or --html OUT")
    names = [
        str(path)
        for given in map(Path, args.files)
        for path in (sorted(given.glob("*.json")) if given.is_dir() else [given])
    ]
    if len(set(outputs)) < len(outputs) or any(Path(name).resolve() in outputs for name in names):
        raise BadInput("the report would overwrite another of the files named")
    clock = read_clock()
    report = Report(clock)
    if args.files:
        _add_files(report, names)
    else:
        data = DataFolder(args)
        data.run(report.add_local(data.roster, data.profile_of))
        data.run(data.result_codes.load())
        report.handed_in = data.result_codes.entries
    rows = report.rows()
    if args.csv:
        write_file(args.csv, write_csv(rows))
    if args.html:
        write_file(args.html, write_html(rows, clock.today))
    return 0
