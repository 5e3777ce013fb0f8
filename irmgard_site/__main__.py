from irmgard_site.cli import main

main()
