"""A Parquet file as rows, read by whichever data frame library is installed."""

import io
from importlib import import_module

from elo_xl.cells.table import Table
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError
from elo_xl.files.objects import table_from

_READERS = {"polars": "read_parquet", "pyarrow.parquet": "ParquetFile", "pandas": "read_parquet"}


def table_in(data: bytes) -> Table:
    """Give the rows of a Parquet file, read by Polars, pyarrow or pandas.

    Refuse if none of those is installed, or if the file is damaged.
    """
    for module, reader in _READERS.items():
        try:
            opened = getattr(import_module(module), reader)(io.BytesIO(data))
            frame = opened.read() if reader == "ParquetFile" else opened
        except ImportError:  # also from pandas when it has no engine
            continue
        except KeyboardInterrupt:
            raise
        except BaseException:  # the libraries fail in many ways, and a Rust panic is no Exception
            cause = "the Parquet file is damaged or cut short"
            raise InputError(cause, cures=[Mend("save it again")]) from None
        return table_from(frame)
    install = Mend("run pip install polars (with pipx: pipx inject elo-xl polars)")
    cures = [install, Mend("save the games as CSV")]
    raise InputError("a Parquet file needs Polars or pyarrow", cures=cures)
