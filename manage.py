#!/usr/bin/env python3
from irmgard_site.cli import main

if __name__ == "__main__":
    main()
