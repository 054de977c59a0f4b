"""`python -m lassodrill`."""

from lassodrill.cli import main

if __name__ == "__main__":
    main()
