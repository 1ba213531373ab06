from unittest.mock import ANY

from oneonta_tui.cli.main import main
from oneonta_tui.frontends.launch import Launch
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.rules.options import EuchreRules
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.play.players import Player
from oneonta_tui.play.session import NewGame

ALONE = (Player("You"), Player("Dummy"))
WITH_VERA = (Player("You"), Player("Vera", "Vera"))


def test_no_command_opens_the_title_and_overrides_nothing(launches):
    assert main([]) == 0
    assert launches == [Launch(equip_host=ANY)]


def test_flags_reach_the_screen(launches):
    main(["smd*", "--ascii", "--demo", "--delay", "0"])
    overrides = {"sound": False, "delay": 0.0}
    flags = {"color": False, "ascii": True, "mouse": False, "intro": False, "demo": True}
    assert launches == [Launch(**flags, overrides=overrides, equip_host=ANY)]


def test_a_game_starts_with_its_rules_and_seed(launches):
    main(["solitaire", "--players", "1"])
    main(["solitaire", "--cards=7", "--rounds", "1", "--exposed", "--no-doubling", "--seed", "0"])
    main(["versus", "--players", "2", "--no-exposed", "--open-hands", "--seed", str(10**30)])
    assert [launch.start for launch in launches] == [
        NewGame(ONEONTA, OneontaRules(), None, ALONE),
        NewGame(ONEONTA, OneontaRules(cards=7, rounds=1, exposed=True, doubling=False), 0, ALONE),
        NewGame(ONEONTA, OneontaRules(players=2, open_hands=True), 10**30, WITH_VERA),
    ]


def test_euchre_starts_with_its_rules_and_the_characters_of_a_level(launches):
    main(["euchre", "--target", "5", "--no-teams", "--all-pass", "stick", "--level", "beginner"])
    cast = [Player(name, name) for name in ("Gus", "Pip", "Dot")]
    rules = EuchreRules(target=5, teams=False, all_pass="stick")
    assert launches[0].start == NewGame(EUCHRE, rules, None, (Player("You"), *cast))


def test_open_goes_on_with_the_seed_of_the_record_or_the_one_given(launches, sample):
    main(["open", sample])
    main(["open", sample, "--seed", "0"])
    assert [launch.start.seed for launch in launches] == [1997, 0]
    assert launches[0].start.log.state.legal_moves() == ("QH", "TH")


def test_a_bad_file_never_opens_the_screen(launches, capsys):
    assert main(["open", "missing.json"]) == 1
    assert capsys.readouterr().err == "oneonta: missing.json: there is no such file\n"
    assert launches == []
