from mcsdr_core.cli import main

main()
