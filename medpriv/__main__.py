from medpriv.commands.cli import main

main()
