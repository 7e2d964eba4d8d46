from elo_xl.cli import main

raise SystemExit(main())
