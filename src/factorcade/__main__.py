"""Makes `python -m factorcade` run the command line."""

from factorcade.cli.main import main

raise SystemExit(main())
