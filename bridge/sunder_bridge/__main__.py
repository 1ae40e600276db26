"""`python -m sunder_bridge` is `sunder`."""

from sunder_bridge.cli.app import main

if __name__ == "__main__":
    main()
