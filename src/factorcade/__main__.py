from factorcade.cli.main import main

raise SystemExit(main())
