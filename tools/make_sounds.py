"""Writes the game's sounds: square waves in the manner of a PC speaker.

Run `python tools/make_sounds.py` after changing a tune. All arithmetic is in integers, so the
files come out the same on every machine.
"""

import argparse
import io
import wave
from array import array
from pathlib import Path

from oneonta_tui.sound.pitch import RATE, centihertz, pitch_of

FADE = RATE * 3 // 1000  # Samples at each end of a note, so that it does not click.
SOFT, NORMAL = 1500, 2400  # Out of 32,767. A square wave sounds much louder than its level.

# A level, and notes as pitch:milliseconds. A dash is a rest.
TUNES = {
    "intro": (
        NORMAL,
        "G4:110 C5:110 D5:110 E5:220 C5:110 A4:110 D5:110 F5:110 B4:110 D5:110 C5:330",
    ),
    "deal": (SOFT, "G5:16"),
    "card": (SOFT, "E5:18 A4:26"),
    "trick_won": (NORMAL, "E5:55 A5:95"),
    "trick_lost": (SOFT, "E4:55 C4:95"),
    "bid_made": (NORMAL, "D5:80 G5:80 A5:80 B5:210"),
    "bid_missed": (NORMAL, "G4:130 Eb4:130 D4:260"),
    "win": (NORMAL, "C5:100 G5:100 E5:100 A5:200 -:40 F5:100 A5:100 B5:100 C6:400"),
    "loss": (NORMAL, "C5:190 Ab4:190 F4:190 G4:190 -:40 C4:420"),
    "refusal": (NORMAL, "D3:55 -:30 D3:75"),
    "march_ours": (NORMAL, "G4:110 -:30 G4:70 C5:140 -:30 C5:70 E5:140 G5:280"),
    "march_theirs": (NORMAL, "G3:110 -:30 G3:70 C4:140 -:30 C4:70 Eb4:140 D4:280"),
    "lone_march_ours": (NORMAL, "C5:70 E5:70 G5:70 C6:200 G5:70 A5:70 B5:70 C6:70 E6:380"),
    "lone_march_theirs": (NORMAL, "C4:220 -:30 C4:110 Ab3:220 -:30 F3:220 G3:110 C3:400"),
    "euchre_ours": (NORMAL, "A5:90 F5:90 -:40 A5:90 F5:90 -:40 D5:70 F5:70 D6:260"),
    "euchre_theirs": (NORMAL, "F4:170 E4:170 Eb4:170 D4:60 Eb4:60 D4:60 Eb4:60 D4:220"),
}


def note(text: str, level: int) -> list[int]:
    pitch, milliseconds = text.split(":")
    length = RATE * int(milliseconds) // 1000
    if pitch == "-":
        return [0] * length
    frequency = centihertz(pitch_of(pitch))
    samples = []
    for index in range(length):
        dying = level * (2 * length - index) // (2 * length)
        height = dying * min(index, length - 1 - index, FADE) // FADE
        half_cycles = 2 * index * frequency // (100 * RATE)
        samples.append(-height if half_cycles % 2 else height)
    return samples


def render(name: str) -> bytes:
    """The named sound as a WAV file."""
    level, notes = TUNES[name]
    samples = [sample for text in notes.split() for sample in note(text, level)]
    output = io.BytesIO()
    with wave.open(output, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(array("h", samples).tobytes())
    return output.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the game's sounds as WAV files.")
    shipped = Path(__file__).resolve().parents[1] / "assets" / "sounds"
    parser.add_argument("folder", nargs="?", type=Path, default=shipped)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name in TUNES:
        (folder / f"{name}.wav").write_bytes(render(name))


if __name__ == "__main__":
    main()
