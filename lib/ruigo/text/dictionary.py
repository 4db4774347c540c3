"""Which MeCab dictionary analyses the text."""

import importlib
import shlex
import tempfile
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path

from ruigo.errors import RuigoError

_PACKAGES = {"unidic-lite": "unidic_lite", "unidic": "unidic"}


@dataclass(frozen=True)
class Dictionary:
    """A system dictionary and a compiled user dictionary, which travels to executors by value."""

    name: str = "unidic-lite"
    user: bytes = field(default=b"", repr=False)

    @property
    def folder(self) -> Path:
        try:
            folder = Path(importlib.import_module(_PACKAGES[self.name]).DICDIR)
        except KeyError:
            folder = Path(self.name)
        except ImportError:
            raise RuigoError(
                "full UniDic is not installed: run `pip install unidic && python -m unidic download`"
            ) from None
        if not (folder / "sys.dic").is_file():
            raise RuigoError(
                f"{folder} holds no MeCab dictionary: text.dictionary is unidic-lite, unidic "
                "(after `python -m unidic download`) or the folder of a compiled UniDic"
            )
        return folder

    @property
    def fingerprint(self) -> dict[str, str | int | None]:
        version = self.folder / "version"
        return {
            "name": self.name,
            "version": version.read_text().strip() if version.exists() else None,
            "bytes": (self.folder / "sys.dic").stat().st_size,
            "user": sha256(self.user).hexdigest() if self.user else None,
        }

    @property
    def mecab_arguments(self) -> str:
        # Naming dicrc as the resource file keeps any mecabrc on the machine out of the analysis.
        arguments = ["-r", str(self.folder / "dicrc"), "-d", str(self.folder)]
        if self.user:
            arguments += ["-u", _on_disk(self.user).name]
        return shlex.join(arguments)


@cache
def _on_disk(content: bytes) -> "tempfile._TemporaryFileWrapper[bytes]":
    file = tempfile.NamedTemporaryFile(suffix=".dic")  # noqa: SIM115 - lives as long as the process
    file.write(content)
    file.flush()
    return file
