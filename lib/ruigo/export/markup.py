"""Text in XML."""

import re
from html import escape

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def legal(text: str) -> str:
    """XML has no way at all to write some characters."""
    return _FORBIDDEN.sub("\ufffd", text)


def element(name: str, content: object, **attributes: str) -> str:
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return f"<{name}{written}>{escape(legal(str(content)), quote=False)}</{name}>"
