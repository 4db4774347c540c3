"""The spark-submit entry point of `ruigo nouns`, with that command's arguments."""

import sys

from ruigo.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["nouns", *sys.argv[1:]]))
