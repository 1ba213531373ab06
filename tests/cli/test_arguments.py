import itertools
import shlex

import pytest

from oneonta_tui import __version__
from oneonta_tui.cli.arguments import commands, parse
from oneonta_tui.cli.main import main


def understood(line):
    """The command, its FILE and the DOS flags in force, as one string."""
    command, options = parse(shlex.split(line))
    flags = {
        "S": options.no_sound,
        "M": options.color is False,
        "C": options.color is True,
        "D": options.no_mouse,
        "*": options.no_intro,
    }
    letters = "".join(letter for letter, is_on in flags.items() if is_on)
    return " ".join(filter(None, [command.name, options.file, letters]))


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("", ""),
        *[(line, "SM") for line in ["MS", "ms", "m S", "-s -m", "-ms", "/S /m", "/S/M", "-s-m"]],
        *[(line, "SM*") for line in ["MS *", "MS*", "-s -m -*", "/s/m/*", "-*ms"]],
        ("--no-sound --mono --no-mouse --no-intro", "SMD*"),
        ("--color", "C"),
        ("M C", "C"),
        ("--color m", "M"),
        ("d SOLITAIRE -s", "solitaire SD"),
        ("--seed 3 /m versus --delay 0 *", "versus M*"),
        ("open m game.json s", "open game.json SM"),
        ("open cd", "open cd"),
        ("s open -m s", "open s SM"),
        ("open -- -s", "open -s"),
        ("open open", "open open"),
        ("analyze s", "analyze S"),
        ("analyze - s", "analyze - S"),
    ],
)
def test_spellings(line, meaning):
    assert understood(line) == meaning


@pytest.mark.parametrize(
    ("names", "line", "meaning"),
    [
        ("a.txt", "@", "*"),
        ("a.txt B.txt docs", "MS @", "SM*"),
        ("s open -x", "@", "*"),
        ("s open -x", "versus @ d", "versus D*"),
        ("s open", "@ solitaire", "solitaire *"),
        ("--help --seed scores", "@", "*"),
        ("open", "@", "*"),
        ("-x", "@", "*"),
        ("s", "@", "S*"),
        ("scores", "scores", "scores"),
        ("solitaire a", "solitaire @", "solitaire *"),
        ("g.json", "open g.json", "open g.json"),
        ("g.json", "analyze g.json", "analyze g.json"),
        ("g.json", "open g.json @", "open g.json *"),
        ("g.json", "@ open g.json", "open g.json *"),
        ("g.json a", "open g.json @", "open g.json *"),
        ("g.json a", "open @ g.json", "open g.json *"),
        ("7", "solitaire --cards 7", "solitaire"),
        ("7 a", "solitaire --cards 7 @", "solitaire *"),
        ("cd a", "analyze s cd", "analyze cd S"),
        ("cd a", "open s cd", "open cd S"),
        ("a s", "s", "S"),
        # What is left of `MS*`, `-*` and `s*` where some names match them.
        ("MSVC.txt a", "MSVC.txt", "SM*"),
        ("-x a", "-x", "*"),
        ("src setup.py a", "setup.py src", "S*"),
    ],
)
def test_a_star_that_the_shell_expanded(folder, names, line, meaning):
    for name in [*names.split(), ".hidden"]:
        (folder / name).touch()
    for order in itertools.permutations(names.split()):
        assert understood(line.replace("@", " ".join(order))) == meaning


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("-x", "unknown flag '-x'"),
        ("/Q", "unknown command or flag '/Q'"),
        ("solitare", "unknown command or flag 'solitare'"),
        ("save.json", "put 'open' before it"),
        ("solitaire --card 7", "unknown flag '--card'"),
        ("--no-s", "unknown flag '--no-s'"),
        ("solitaire versus", "unknown flag 'versus'"),
        ("--\x1b[2J", "unknown flag '--?[2J'"),
        ("--cards 7", "--cards needs the command solitaire, versus, host or match"),
        ("solitaire --cards", "'--cards' needs a value"),
        ("solitaire --cards 11", "cards must be a whole number from 7 to 10, not 11"),
        ("solitaire --cards s", "not the text 's'"),
        ("versus --players 8", "in versus, players must be a whole number from 2 to 7"),
        ("solitaire --players 3", "solitaire is always played with players set to 1"),
        ("versus --exposed", "versus is always played with exposed set to off"),
        ("versus --seed -1", "--seed: must be a whole number, 0 or more, not '-1'"),
        ("versus --seed -s", "not '-s'"),
        pytest.param("versus --seed " + "9" * 5000, "at most 4,000 digits", id="long seed"),
        *[(f"--delay {bad}", "from 0 to 5 seconds") for bad in ["nan", "inf", "-1", "5.1", "d"]],
        ("open", "open needs a FILE"),
        ("open a b", "'b' is one too many"),
        ("analyze --level best", "invalid choice"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(folder, capsys, line, message):
    (folder / "save.json").touch()
    (folder / "notes.txt").touch()
    assert main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert message in err
    assert (out, err.count("\n")) == ("", 1)


@pytest.mark.parametrize("command", ["", *commands()])
def test_help_fits_the_screen_and_shows_a_star_that_any_shell_takes(capsys, command):
    assert main([*command.split(), "--help"]) == 0
    text = capsys.readouterr().out
    assert "'-*'" in text and "--no-intro" in text
    assert all(name in text for name in ([command] if command else commands()))
    assert max(map(len, text.splitlines())) < 80


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"oneonta {__version__}\n"


def test_values_may_be_typed_as_the_messages_write_them():
    words = ["--target", "10,000", "--games", " 1,000", "--seed", "1,234,567"]
    options = parse(["match", "euchre", *words, "--all-pass", "Same Dealer "])[1]
    assert (options.target, options.games, options.seed) == (10_000, 1000, 1_234_567)
    assert options.all_pass == "same_dealer"


@pytest.mark.parametrize("number", ["1,5", "0,500", "1.000", "1,000,"])
def test_a_number_that_may_be_a_fraction_is_refused(capsys, number):
    assert main(["match", "euchre", "--games", number]) == 2
    assert f"not '{number}'" in capsys.readouterr().err
