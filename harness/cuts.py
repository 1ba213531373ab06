"""Whole games at real screens, with links cut at random bytes."""

import random
import re

from harness.room import Room

TABLES = [
    ("euchre", "--target", 3, "--farmers-hand"),
    ("versus", "--players", 3, "--cards", 7, "--rounds", 2),
]


def final_score(text):
    """Two or more totals, from the line that says who won."""
    verdict = re.search(r"(?:won|wins?) the (?:game|partie)[^║]*", text)
    return verdict and re.findall(r"-?\d+", verdict[0])


def play_with_cuts(folder, seed):
    """Returns the count of cuts, and the totals and the score shown at each screen."""
    luck, cuts = random.Random(seed), 0
    with Room(folder, seed) as room:
        people = room.table(*TABLES[seed % len(TABLES)], guests=("Bob", "Cy"))
        doomed = None

        def is_over():
            nonlocal doomed, cuts
            if doomed and (doomed.is_closed or doomed.is_dead):
                doomed, cuts = None, cuts + 1
            link = luck.choice(people[1:]).link
            if not (doomed or link.is_closed or link.is_dead):
                doomed, reach = luck.choice([(link, 60), (link.other, 700)])
                doomed.cut_after = luck.randrange(reach)
                doomed.cuts_silently = luck.random() < 0.2
            return all(person.table and person.view.winners for person in people)

        room.play_until(is_over)
        room.wait(1)
        return cuts, [(person.view.points, final_score(person.text)) for person in people]
