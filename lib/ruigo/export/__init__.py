"""Writes a finished run in other programs' formats."""

import os
from typing import TYPE_CHECKING, BinaryIO, Unpack

from ruigo.export.formats import Exported, Options, format_for

if TYPE_CHECKING:
    from ruigo.store.run import Run

__all__ = ["Exported", "export"]


def export(
    run: "Run | str | os.PathLike[str]",
    to: str,
    out: str | os.PathLike[str] | BinaryIO | None = None,
    *,
    as_json: bool = False,
    **options: Unpack[Options],
) -> Exported:
    """Write `run` in the format `to`: to a file, a binary stream, or standard output.

    A table is TSV, unless `as_json` is set or the file's name ends in .json or .parquet.
    """
    # Every command lists the formats as it starts, and must not wait for PyArrow to do so.
    from ruigo.export.destination import destination
    from ruigo.export.selection import Selection
    from ruigo.export.tables import write_table
    from ruigo.store.run import Run

    run = run if isinstance(run, Run) else Run(run)
    form = format_for(to, run.job, options)
    suffix = form.suffix_for(out, as_json=as_json)
    selection = Selection(run, **options)
    with destination(out, run) as file:
        if form.is_table:
            written = write_table(selection.filled(form.module.batches(selection)), file, suffix)
        else:
            written = form.module.write(selection, file)
    return Exported(written, form.unit, dict(selection.left_out), selection.top_concepts)
