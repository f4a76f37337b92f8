from game.cli.main import main

raise SystemExit(main(prog="python3 -m game"))
