from oneonta_tui.storage.profile import Profile


def test_the_first_format_opens_and_a_lesson_counts_once(tmp_path, sample):
    (tmp_path / "lessons.json").write_text(sample("lessons-1.json"))
    for name in ("bid", "null"):
        Profile(tmp_path).lessons.add("oneonta", name)
    done = Profile(tmp_path).lessons.done()
    assert [*done.items()] == [("euchre", ("bowers",)), ("oneonta", ("tricks", "bid", "null"))]


def test_a_bad_row_costs_only_itself(tmp_path, sample):
    (tmp_path / "lessons.json").write_text(sample("lessons-1.json").replace('"tricks"', "7"))
    profile = Profile(tmp_path)
    assert profile.lessons.done() == {"oneonta": ("bid",), "euchre": ("bowers",)}
    assert "Damaged finished lessons" in profile.warnings[0]
