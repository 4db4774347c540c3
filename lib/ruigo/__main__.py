import sys

from ruigo.cli.main import main

sys.exit(main())
