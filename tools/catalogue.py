"""Write the template of all messages, from which translations are made.

Run `python tools/catalogue.py` after changing any text that people see.
"""

import ast
import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).parents[1] / "src/factorcade"
TEMPLATE = PACKAGE / "i18n/factorcade.pot"
# Which arguments of each function hold text. In Babel's notation, (1, "c") is the context.
KEYWORDS = {
    **dict.fromkeys(["tr", "Message", "BadInput", "NewerVersion", "BadOption", "IllegalMove"]),
    **dict.fromkeys(["tr_plural", "PluralMessage"], (1, 2)),
    **dict.fromkeys(["tr_context", "ContextMessage"], ((1, "c"), 2)),
}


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


def extract_template():
    """Return the messages of the source as a catalogue with no translations."""
    catalogue = Catalog(project="Factorcade", charset="utf-8")
    for path, _, text, _, context in extract_from_dir(
        PACKAGE, [("**.py", extract_calls)], keywords=KEYWORDS, directory_filter=lambda _: True
    ):
        message = catalogue.add(text, locations=[(Path(path).as_posix(), 0)], context=context)
        message.flags = {"python-brace-format"} if "{" in str(text) else set()
    return catalogue


def template_text():
    """Return the template's file. It has no dates or line numbers, so only new text changes it."""
    write_po(
        file := io.BytesIO(), extract_template(), width=100, omit_header=True, include_lineno=False
    )
    head = (
        "# The messages of Factorcade. tools/catalogue.py writes this file.\n"
        'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    return head + file.getvalue().decode().rstrip() + "\n"


if __name__ == "__main__":
    TEMPLATE.write_text(template_text(), "utf-8", newline="\n")
    print(f"{len(extract_template())} messages")
