"""Euchre as it is played in different places, and the pages on which its options are set."""

from oneonta_tui.cards.mode import Preset

PRESETS = (
    Preset("Classic", "The standard game, to 10", {}),
    Preset("Midwest", "Stick the dealer", {"all_pass": "stick"}),
    Preset(
        "Canadian",
        "Partner orders up only alone",
        {"all_pass": "stick", "partner_alone": True, "need_suit": True},
    ),
    Preset(
        "British",
        "The Benny, lone defence, to 11",
        {
            "joker": True,
            "target": 11,
            "partner_alone": True,
            "defend_alone": "always",
            "lead": "loner_left",
        },
    ),
    Preset("Tournament", "Eight hands, dealer stuck", {"all_pass": "stick", "hands": 8}),
    Preset("Cutthroat", "Three players, no partners", {"players": 3, "all_pass": "stick"}),
)

PAGES = {
    "Game": ("target", "hands", "tie", "players", "teams", "deck", "joker"),
    "Play": ("all_pass", "need_suit", "no_trump", "going_under", "lead", "super_euchre"),
    "Alone": (
        "loners",
        "partner_alone",
        "partners_best",
        "defend_alone",
        "alone_needs",
        "lone_euchre",
    ),
    "Redeals": ("ace_no_face", "farmers_hand", "throw_in", "redeal"),
}
