"""ruigo explore."""

import argparse
import os
import sys
from contextlib import suppress

from ruigo.cli.options import Commands
from ruigo.errors import RuigoError

_USUAL_PORT = 8215


def register(commands: Commands) -> None:
    summary = "browse runs in a web page"
    parser = commands.add_parser("explore", help=summary, description=summary)
    parser.add_argument("folders", nargs="+", metavar="DIR")
    parser.add_argument("--port", type=int, help=f"default: {_USUAL_PORT} or, if that is taken, a free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(run=_explore)


def _explore(arguments: argparse.Namespace) -> None:
    import webbrowser
    from threading import Thread

    from ruigo.explorer.server import Explorer

    port = arguments.port
    try:
        server = Explorer(arguments.folders, _USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise RuigoError(f"cannot serve on port {port} ({error}); choose another --port") from None
        server = Explorer(arguments.folders)
    with server, suppress(KeyboardInterrupt):
        print(server.url, flush=True)
        print("Open this address in a browser. Ctrl+C stops the explorer.", file=sys.stderr)
        if not arguments.no_browser and sys.stdout.isatty() and _has_desktop():
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _has_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform != "linux" or bool(os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"})
