"""Typed settings: the default profile, then the chosen profile, then single overrides."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal

from ruigo.bilingual.settings import BilingualSettings
from ruigo.errors import RuigoError
from ruigo.nouns.settings import NounSettings
from ruigo.nouns.triples.settings import TripleSettings
from ruigo.readers.settings import InputSettings
from ruigo.run.schema import Rule, convert
from ruigo.text.settings import TextSettings

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the repository's conf/ inside the package.
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parents[1] / "conf"
PROFILES = ("default", "paper")
_MEMORY = Rule(lambda size: bool(re.fullmatch(r"(\d+[mgMG])?", size)), "a size such as 8g or 900m")


@dataclass(frozen=True)
class SparkSettings:
    log_level: Literal["OFF", "ERROR", "WARN", "INFO", "DEBUG"]
    driver_memory: Annotated[str, _MEMORY]
    graphframes_jars: tuple[str, ...]


@dataclass(frozen=True)
class Settings(NounSettings, BilingualSettings):
    input: InputSettings
    text: TextSettings
    triples: TripleSettings
    spark: SparkSettings

    def keeps_text(self, job: str) -> bool:
        """Whether the run may hold sentences of its input."""
        return self.triples.examples if job == "nouns" else self.alignment.examples

    def of_job(self, job: str) -> dict[str, Any]:
        """The sections that bear on a job, as plain values."""
        noun_sections = {field.name for field in fields(NounSettings)} | {"triples"}
        bilingual_sections = {field.name for field in fields(BilingualSettings)}
        foreign = bilingual_sections if job == "nouns" else noun_sections
        return {name: section for name, section in asdict(self).items() if name not in foreign}


def load_settings(
    profile: str | PathLike[str] = "default", overrides: Mapping[str, Any] | None = None
) -> Settings:
    """`profile` is a name or a TOML file, and `overrides` maps dotted keys to values."""
    values = _named_profile("default")
    _merge(values, _named_profile(str(profile)) if profile in PROFILES else _profile_file(Path(profile)))
    for key, value in (overrides or {}).items():
        for name in reversed(key.split(".")):
            value = {name: value}
        _merge(values, value)
    problems: list[str] = []
    settings = convert(Settings, values, "", problems)
    if problems:
        raise RuigoError("; ".join(problems))
    return settings


def parse_override(assignment: str) -> tuple[str, Any]:
    """KEY=VALUE, where a value that is not TOML is text."""
    key, equals, text = (part.strip() for part in assignment.partition("="))
    if not key or not equals:
        raise RuigoError(f"--set takes KEY=VALUE, such as cluster.n_alpha=3, not {assignment!r}")
    try:
        return key, tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return key, text


def _named_profile(name: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for path in sorted((CONF / name).glob("*.toml")):
        _merge(values, _toml(path))
    return values


def _profile_file(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise RuigoError(f"there is no profile {path}: name {' or '.join(PROFILES)}, or a TOML file")
    own = _toml(path)
    base = own.pop("extends", "default")
    if base not in PROFILES:
        raise RuigoError(f"{path}: extends must be {' or '.join(PROFILES)}, not {base!r}")
    values = _named_profile(base)
    _merge(values, own)
    return values


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise RuigoError(f"{path} is not UTF-8 TOML: {error}") from None


def _merge(values: dict[str, Any], changes: Mapping[str, Any]) -> None:
    for name, change in changes.items():
        if isinstance(change, Mapping) and isinstance(values.get(name), dict):
            _merge(values[name], change)
        else:
            values[name] = change
