import re
import shlex
from pathlib import Path

import pytest

QUERY = re.compile(rb"\x1b(\[[0-?]*(n|c|\$p|>q|\?u|1[4-9]t)|[P\]_Z])")


def styles(program):
    return {
        code for codes in re.findall(rb"\x1b\[([\d;]*)m", program.raw) for code in codes.split(b";")
    }


def test_input_arrives_and_no_query_is_sent(start):
    program = start(env={"FORCE_COLOR": "1", "CLICOLOR_FORCE": "1"})
    program.press("f7", "esc", "1", "ctrl-s", "ctrl-v")
    program.send(b"\r\n\xff\x1b[200~123\r\x1b[201~")
    program.click(3, 4)
    program.press("t")
    program.wait_for("heard[f7 esc 1 enter left@3,4 release@3,4 timeout[]]")
    assert program.modes == {1000, 1006, 1049, 2004}
    assert program.find("end") == (77, 24)
    assert program.find("A♠ ╔═╗ ▐█▌ Zoë 東") == (0, 2)
    assert program.find("colors=256")
    assert not QUERY.search(program.raw)


def test_without_the_mouse(start):
    program = start("--no-mouse")
    program.click(3, 4)
    program.press("x")
    program.wait_for("heard[x]")
    assert b"?100" not in program.raw


def test_resizing_and_ctrl_l_repaint(start):
    program = start()
    program.resize(100, 31)
    program.wait_for(lambda: program.find("end") == (87, 27))
    assert program.find("100x31") == (10, 3)
    assert program.lines[0].isspace()
    program.screen.erase_in_display(2)
    program.press("ctrl-l")
    program.wait_for("end")
    program.resize(12, 3)
    program.wait_for("12x3 Look")


@pytest.mark.needs("proc")
def test_an_idle_program_never_wakes(start):
    program = start()
    status = Path(f"/proc/{program.process.pid}/status")
    program.wait_for(lambda: "sleeping" in status.read_text())
    switches = re.findall(r"ctxt_switches:.*", status.read_text())
    program.pause(0.6)
    assert re.findall(r"ctxt_switches:.*", status.read_text()) == switches != []


@pytest.mark.parametrize(
    ("flags", "env"), [(["--mono"], {}), ([], {"NO_COLOR": "1"}), ([], {"TERM": "vt100"})]
)
def test_mono_sends_no_colour_and_keeps_the_keys(start, flags, env):
    program = start(*flags, env=env)
    program.press("f10")
    program.wait_for("heard[f10]")
    assert styles(program) == {b"", b"1", b"7"}
    assert program.find("end") == (77, 24)


def test_eight_colours(start):
    program = start(env={"TERM": "xterm"})
    inks, papers = ({b"%d" % (base + n) for n in range(8)} for base in (30, 40))
    assert styles(program) == {b"", b"1"} | inks | papers


@pytest.mark.parametrize(
    ("flags", "env", "look"),
    [
        (["--color"], {"NO_COLOR": "1"}, "colors=256"),
        (["--color"], {"TERM": "vt100"}, "colors=8"),
        ([], {"TERM": "xterm-16color", "NO_COLOR": ""}, "colors=16"),
        ([], {"TERM": "no-such/terminal"}, "colors=256"),
        ([], {"LANG": "xx_XX.UTF-8"}, "ascii=False"),
        ([], {"LANG": "C", "LC_CTYPE": "C.UTF-8"}, "ascii=False"),
    ],
)
def test_look(start, flags, env, look):
    program = start(*flags, env=env)
    assert look in program.lines[0]
    assert program.raw.startswith(b"\x1b")


@pytest.mark.parametrize(
    ("flags", "env"),
    [
        (["--ascii"], {}),
        *(
            pytest.param([], env, marks=pytest.mark.needs("locales"))
            for env in ({"LANG": "C"}, {"LC_ALL": "C"}, {"LANG": "de_DE.ISO-8859-1"})
        ),
    ],
)
def test_ascii(start, flags, env):
    program = start(*flags, env=env)
    assert program.raw.isascii()
    assert program.find("AS +=+  #  Zoe ??") == (0, 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{} </dev/null", "standard input"),
        ("{} >/dev/null", "standard output"),
        ("env -u TERM {}", "TERM is not set"),
        ("TERM=dumb {}", "'dumb', a terminal that cannot move"),
        ("TERM=wy50 {}", "'wy50', a terminal that cannot move"),
    ],
)
@pytest.mark.needs("sh")
def test_no_terminal(start, specimen, line, cause):
    program = start(command=["sh", "-c", line.format(shlex.join(specimen))], until=cause)
    assert program.wait_exit() == 1
    assert b"\x1b" not in program.raw
    assert b"Traceback" not in program.raw
