"""A whole client from docs/protocol.md and the standard library. It makes the first legal move.

python tiny_client.py HOST PORT CODE
"""

import json
import re
import socket
import sys


def playable(view):
    hand, ranking = view["hands"][view["seat"]], view["ranking"]

    def suit(card):
        return (ranking["trump"] or "*") if card in ranking["promoted"] else card[1]

    led = view["trick"] and suit(view["trick"][0][1])
    return [card for card in hand if suit(card) == led] or [*hand]


def apply(view, step):
    seats = len(view["hands"])
    view["legal"] = []
    if step.get("dealt"):
        view.update(number=view["number"] + 1, dealer=(view["dealer"] + 1) % seats)
        view.update(trick=[], tricks=[], scored=None)
    if move := step.get("move"):
        mover = step.get("seat", view["to_move"])
        view["to_move"] = step.get("won", (mover + 1) % seats)
        if re.fullmatch("[AKQJT2-9][SHDC]|[LS]J", move):
            if view["hands"][mover] is not None:
                view["hands"][mover].remove(move)
            view["hand_sizes"][mover] -= 1
            view["trick"].append([mover, move])
            if "won" in step:
                view["tricks"].append([view["trick"], step["won"]])
                view["trick"] = []
            if view["to_move"] == view["seat"]:
                view["legal"] = playable(view)
    for key, items in step.get("add", {}).items():
        view[key] += items
    view.update(step.get("set", {}))


def play(lines, send, code):
    """Returns the game's last view."""
    send({"t": "hello", "v": 1, "name": "Tiny", "code": code})
    for line in lines:
        message = json.loads(line)
        if message["t"] == "refused":
            sys.exit(message["why"])
        if message["t"] == "ping":
            send(message)
        if message["t"] == "show":
            view, n = message["view"], message["n"]
        elif message["t"] == "step":
            apply(view, message)
            n += 1
        else:
            continue
        if view["winners"]:
            return view
        if view["legal"]:
            send({"t": "play", "n": n, "move": view["legal"][0]})
        elif view["scored"]:
            send({"t": "ready"})
    sys.exit("The link was lost.")


if __name__ == "__main__":
    with socket.create_connection((sys.argv[1], int(sys.argv[2]))) as link:

        def send(message):
            link.sendall(json.dumps(message).encode() + b"\n")

        print(json.dumps(play(link.makefile("rb"), send, sys.argv[3])))
