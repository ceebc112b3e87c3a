"""Write the template of all messages, and bring each translation up to date with it.

Run `python tools/catalogue.py` after changing any text that people see. With a language's code
after it, such as `sv`, it also starts a translation into that language.
"""

import ast
import io
import sys
import tomllib
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "src/factorcade"
TRANSLATIONS = PACKAGE / "i18n/translations"
TEMPLATE = TRANSLATIONS / "factorcade.pot"
NOTES = tomllib.loads(Path(__file__).with_name("translator_notes.toml").read_text("utf-8"))
# Which arguments of each function hold text. In Babel's notation, (1, "c") is the context.
KEYWORDS = {
    **dict.fromkeys(["tr", "Message", "BadInput", "NewerVersion", "BadOption", "IllegalMove"]),
    **dict.fromkeys(["tr_plural", "PluralMessage"], (1, 2)),
    **dict.fromkeys(["tr_context", "ContextMessage"], ((1, "c"), 2)),
}
_WIDTH = 100
# Babel writes these with dates and placeholders, which would change the files for nothing.
_UNUSED_HEADERS = (
    *("POT-Creation-Date", "PO-Revision-Date", "Report-Msgid-Bugs-To"),
    *("Language-Team", "Generated-By"),
)


def extract_calls(file, keywords, comment_tags, options):
    """Find the calls by the syntax tree, since Babel's own reader misses those in f-strings."""
    calls = [
        node
        for node in ast.walk(ast.parse(file.read()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in keywords
    ]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = tuple(a.value if isinstance(a, ast.Constant) else None for a in call.args)
        if texts and texts[0]:
            yield call.lineno, call.func.id, texts, []


def english_of(message):
    """Return a message's English, in the singular if it has two forms."""
    return message.id[0] if message.pluralizable else message.id


def note_key(message):
    """Return the name under which `translator_notes.toml` has a note on a message."""
    return "|".join(filter(None, [message.context, english_of(message)]))


def _comments_on(message):
    places = []
    for path, _ in message.locations:
        fitting = [start for start in NOTES["places"] if Path(path).is_relative_to(start)]
        places.append(NOTES["places"][max(fitting, key=len)] if fitting else "")
    fields = dict.fromkeys(name for _, name, _, _ in Formatter().parse(english_of(message)))
    comments = [
        NOTES["messages"].get(note_key(message)),
        *(f"{{{name}}}: {NOTES['fields'][name]}" for name in fields if name in NOTES["fields"]),
        places[0] if len(set(places)) == 1 else "In several places.",
    ]
    return list(filter(None, comments))


@cache
def extract_template():
    """Return the messages of the source as a catalogue with comments and no translations."""
    catalogue = Catalog(project="Factorcade", charset="utf-8")
    for path, _, text, _, context in extract_from_dir(
        PACKAGE, [("**.py", extract_calls)], keywords=KEYWORDS, directory_filter=lambda _: True
    ):
        catalogue.add(text, locations=[(Path(path).as_posix(), 0)], context=context)
    for message in filter(lambda message: message.id, catalogue):
        message.flags = {"python-brace-format"} if "{" in str(message.id) else set()
        message.auto_comments = _comments_on(message)
    return catalogue


def _entries_text(catalogue):
    write_po(file := io.BytesIO(), catalogue, width=_WIDTH, omit_header=True, include_lineno=False)
    return file.getvalue().decode().rstrip() + "\n"


def template_text():
    """Return the template's file. It has no dates or line numbers, so only new text changes it."""
    head = (
        "# The messages of Factorcade. tools/catalogue.py writes this file.\n"
        'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    return head + _entries_text(extract_template())


def read_translation(path):
    """Return the catalogue in a .po file, or an empty one for its language if there is none."""
    if not path.exists():
        comment = "# Factorcade. CONTRIBUTING.md explains how to translate it."
        return Catalog(path.stem, header_comment=comment, project="Factorcade", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, path.stem, abort_invalid=True)


def translation_text(old):
    """Return a .po file with the template's messages and comments, and the translations of `old`.

    The translation of a text that has changed is dropped, so that it cannot pass for right.
    """
    new = Catalog(old.locale)
    new.mime_headers = old.mime_headers  # For its number of plural forms.
    for message in filter(lambda message: message.id, extract_template()):
        entry = new[message.id] = message.clone()
        entry.string = ("",) * old.num_plurals if entry.pluralizable else ""
        known = old.get(english_of(message), message.context)
        if known and known.pluralizable == entry.pluralizable:
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
    headers = dict(old.mime_headers) | {"Project-Id-Version": "Factorcade"}
    headers["Content-Type"] = "text/plain; charset=utf-8"
    lines = [
        f'"{name}: {text}\\n"' for name, text in headers.items() if name not in _UNUSED_HEADERS
    ]
    return "\n".join([old.header_comment, 'msgid ""', 'msgstr ""', *lines, "", _entries_text(new)])


def main(new_codes):
    TEMPLATE.write_text(template_text(), "utf-8", newline="\n")
    print(f"{len(extract_template())} messages")
    new = [TRANSLATIONS / f"{code.replace('-', '_')}.po" for code in new_codes]
    for path in sorted({*TRANSLATIONS.glob("*.po"), *new}):
        text = translation_text(read_translation(path))
        path.write_text(text, "utf-8", newline="\n")
        entries = [each for each in read_translation(path) if each.id]
        missing = sum(
            not all(each.string if each.pluralizable else [each.string]) for each in entries
        )
        print(f"{path.name}: {missing} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
