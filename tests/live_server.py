"""`python live_server.py DATA PORT`: the classroom without its site, which starts more quickly."""

import sys
from pathlib import Path

from factorcade.server.classroom.app import open_classroom
from factorcade.server.web_server import listen

if __name__ == "__main__":
    with (
        listen("127.0.0.1", int(sys.argv[2])) as listener,
        open_classroom(Path(sys.argv[1]), sys.exit) as opened,
    ):
        print("listening", flush=True)
        opened.server({}).run([listener])
