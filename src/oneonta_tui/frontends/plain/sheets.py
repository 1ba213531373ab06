"""Two players' scores on the same cards, and the code to share, in lines."""

from oneonta_tui.frontends.plain.dialogue import Dialogue
from oneonta_tui.frontends.plain.speech import sentence
from oneonta_tui.table.duplicate.challenges import Sheet


def tell_sheet(dialogue: Dialogue, sheet: Sheet) -> None:
    if sheet.comparison:
        dialogue.say(*map(sentence, sheet.comparison.in_full))
    if sheet.text:
        dialogue.say(*dialogue.share(sheet.text, sheet.caption))
