from toolport.cli import main

main()
