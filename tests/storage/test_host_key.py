from oneonta_tui.storage.profile import Profile


def test_the_key_is_made_once(home, tmp_path):
    secret = Profile(home).host_key.secret()
    assert Profile(home).host_key.secret() == secret != Profile(tmp_path).host_key.secret()


def test_format_1_is_read(home, put, sample):
    put("host-key.json", sample("host-key-1.json"))
    assert Profile(home).host_key.secret() == b"\x19\x97" * 16


def test_a_damaged_key_is_set_aside_and_not_shown(home, put, sample):
    put("host-key.json", sample("host-key-1.json").replace("1997", "199", 1))
    profile = Profile(home)
    assert len(profile.host_key.secret()) == 32
    assert "set aside" in profile.warnings[0] and "19971997" not in profile.warnings[0]


def test_a_newer_file_is_kept_and_a_key_lasts_for_the_run(home, put):
    path = put("host-key.json", '{"format": 2}')
    key = Profile(home).host_key
    assert key.secret() == key.secret() != b""
    assert path.read_text() == '{"format": 2}'
