"""What the class codes of the distance table stand for."""

import pyarrow as pa

from ruigo.export.selection import Selection


def batches(selection: Selection) -> list[pa.RecordBatch]:
    places = selection.nouns.classes()
    columns = {
        "code": [place.code for place in places],
        "path": ["/".join(place.path) for place in places],
        "words": ["、".join(place.words) for place in places],
    }
    return [pa.record_batch(columns)]
