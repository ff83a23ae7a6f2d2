import pytest

from level5.ui import assets


def test_installed_assets_come_before_the_repository(tmp_path):
    package = tmp_path / "level5"
    (tmp_path / "assets").mkdir()
    assert assets.root(package) == tmp_path / "assets"
    (package / "assets").mkdir(parents=True)
    assert assets.root(package) == package / "assets"


def test_missing_assets_are_named(tmp_path):
    with pytest.raises(assets.AssetError, match="no assets folder"):
        assets.root(tmp_path / "level5")


def test_blank_lines_end_a_paragraph_and_comments_do_not():
    text = "// note\n\na b\n// note\nc\n\n\nd"
    assert list(assets.paragraphs(text)) == [(3, [["a", "b"], ["c"]]), (8, [["d"]])]
