from pathlib import Path

import pytest

from elo_xl.output.files import new_file


def test_an_existing_file_needs_force(run, tmp_path):
    Path("elo_template.xlsx").write_text("mine")
    refused = run("template")
    assert refused.status == 1 and "--force" in refused.err
    assert Path("elo_template.xlsx").read_text() == "mine"
    assert run("template", "--force").status == 0
    assert [path.read_bytes()[:2] for path in tmp_path.iterdir()] == [b"PK"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("no/a.xlsx", "no folder"),
        (".", "is a folder"),
        ("a.csv", ".xlsx"),
        ("a" * 300 + ".xlsx", "cannot"),
    ],
)
def test_an_unwritable_path_gets_one_line(run, tmp_path, path, cause):
    refused = run("template", "-o", path)
    assert refused.status == 1 and cause in refused.err and refused.err.count("\n") == 1
    assert not list(tmp_path.iterdir())


def test_a_file_that_excel_has_locked_is_kept(run, tmp_path, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "The process cannot access the file")

    Path("elo_template.xlsx").write_text("mine")
    monkeypatch.setattr(Path, "replace", locked)
    refused = run("template", "--force")
    assert refused.status == 1 and "open in another program" in refused.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_interruption_leaves_no_half_file(tmp_path):
    with pytest.raises(KeyboardInterrupt), new_file(tmp_path / "a.csv", [".csv"], False) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())
