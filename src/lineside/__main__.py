from lineside.cli.app import main

main()
