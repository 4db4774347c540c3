import numpy as np
import pyarrow as pa

FILE_STEP = 10**12  # between the numbers of files, which are far apart, as hashes are


def batch(records, file=0, first=0, labels=None):
    """As the corpus reader gives them, with a line for each record from the line after `first`."""
    lines = first + 1 + np.arange(len(records))
    columns = {"text": pa.array(records, pa.string()), "line": lines, "position": lines * 10**6}
    columns["label"] = pa.array(labels or [""] * len(records), pa.string())
    return pa.record_batch({"file": np.full(len(records), file * FILE_STEP), **columns})
