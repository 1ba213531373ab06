"""Exact play with all the cards face up.

Points turn on two questions alone, three tricks and five, so the search answers yes or no.
"""

from oneonta_tui.games.euchre.bots.bits import SIDE, SIDE_SUITS, SUIT_OF, TRUMPS, highest
from oneonta_tui.games.euchre.bots.card_play import CardPlay

_BELOW_TOP = sum(suit ^ highest(suit) for suit in (*SIDE_SUITS, TRUMPS))
_ANY = (-1, -1, -1, -1)
# For each card that may be led: its suit, and the cards that beat each possible holder.
_LEADS = {
    card: (suit, {best: (suit | TRUMPS) & -(best << 1) for best in SUIT_OF})
    for card, suit in SUIT_OF.items()
}
# By a bit for each of the makers, counted from the leader: those bits one by one, and the same
# set counted from each of the other seats.
_IS_MAKER = [[bool(sides >> step & 1) for step in range(4)] for sides in range(16)]
_COUNTED_FROM = [[(sides | sides << 4) >> step & 15 for step in (1, 2, 3)] for sides in range(16)]


class Solver:
    """For any number of layouts of one position, which share what is learnt."""

    def __init__(self, state: CardPlay, trick: tuple[int, ...]) -> None:
        """`trick` has the card that each seat has played to the trick under way, or 0."""
        self.nodes = 0
        self._known: dict[tuple[int, ...], bool] = {}
        self._trick = trick
        self._turn = leader = state.turn
        for seat in reversed(state.others[state.turn]):
            if trick[seat]:
                leader = seat
        self._order = [(leader + step) % 4 for step in range(4)]
        makers = (state.maker, *state.friends[state.maker])
        self._sides = sum(1 << step for step, seat in enumerate(self._order) if seat in makers)
        self._made = state.made
        self._left = 5 - state.made - state.lost

    def reaches(self, hands: list[int], card: int, tricks: int) -> bool:
        """Whether the makers end with this many tricks once the seat to move plays `card`.

        With a `card` of 0 it plays its best. A seat that sits out has no cards.
        """
        self.nodes += 2  # Setting up takes about as long as two tricks.
        need, trick = tricks - self._made, self._trick
        if not 0 < need <= self._left:
            return need <= 0
        a, b, c, d = [hands[seat] | trick[seat] for seat in self._order]
        only = [trick[seat] or (card if seat == self._turn else 0) or -1 for seat in self._order]
        return self._search(a, b, c, d, self._sides, need, self._left, tuple(only))

    def _search(
        self,
        a: int,
        b: int,
        c: int,
        d: int,
        sides: int,
        need: int,
        left: int,
        only: tuple[int, ...] = _ANY,
    ) -> bool:
        """One whole trick, led from hand `a`. It is unrolled, since calls are slow."""
        is_a, is_b, is_c, is_d = _IS_MAKER[sides]
        if left == 1:
            takers = SUIT_OF[a] | TRUMPS
            best = max(a, b & takers, c & takers, d & takers)
            return is_a if best == a else is_b if best == b else is_c if best == c else is_d

        key = None
        if only is _ANY:
            # The top trumps in any one hand are sure tricks.
            top = max(a, b, c, d)
            if top > SIDE:
                side = is_a if top == a else is_b if top == b else is_c if top == c else is_d
                rivals = SIDE | (a if is_a != side else 0) | (b if is_b != side else 0)
                rivals |= (c if is_c != side else 0) | (d if is_d != side else 0)
                sure = (top >> rivals.bit_length()).bit_count()
                if sure >= need if side else sure > left - need:
                    return side
            key = (a, b, c, d, sides, need)
            if (known := self._known.get(key)) is not None:
                return known
            # Of equal cards only the lowest is tried: the sum carries each up to the next in play.
            gaps = _BELOW_TOP & ~(a | b | c | d)
            a_left = a & ~(((a & _BELOW_TOP) << 1) + gaps)
            b_may = b & ~(((b & _BELOW_TOP) << 1) + gaps)
            c_may = c & ~(((c & _BELOW_TOP) << 1) + gaps)
            d_may = d & ~(((d & _BELOW_TOP) << 1) + gaps)
        else:
            a_left, b_may, c_may, d_may = a & only[0], b & only[1], c & only[2], d & only[3]

        search = self._search
        from_b, from_c, from_d = _COUNTED_FROM[sides]
        left -= 1
        nodes = 0
        # A follower tries its cheapest winner first if a foe holds the trick, else its lowest.
        while True:
            w = 1 << a_left.bit_length() - 1
            a_left ^= w
            suit, over = _LEADS[w]
            over_w = over[w]
            b_left = b_may & suit or b_may
            c_legal = c_may & suit or c_may
            d_legal = d_may & suit or d_may
            while True:
                x = (is_b != is_a and b_left & over_w) or b_left
                x &= -x
                b_left ^= x
                over_x, side_x = (over[x], is_b) if x & over_w else (over_w, is_a)
                c_left = c_legal
                while True:
                    y = (is_c != side_x and c_left & over_x) or c_left
                    y &= -y
                    c_left ^= y
                    over_y, side_y = (over[y], is_c) if y & over_x else (over_x, side_x)
                    d_left = d_legal
                    while True:
                        z = (is_d != side_y and d_left & over_y) or d_left
                        z &= -z
                        d_left ^= z
                        nodes += 1
                        rest = need - (is_d if z & over_y else side_y)
                        if not rest or rest > left:
                            result = not rest
                        elif z & over_y:
                            result = search(d ^ z, a ^ w, b ^ x, c ^ y, from_d, rest, left)
                        elif y & over_x:
                            result = search(c ^ y, d ^ z, a ^ w, b ^ x, from_c, rest, left)
                        elif x & over_w:
                            result = search(b ^ x, c ^ y, d ^ z, a ^ w, from_b, rest, left)
                        else:
                            result = search(a ^ w, b ^ x, c ^ y, d ^ z, sides, rest, left)
                        if result == is_d or not d_left:
                            break
                    if result == is_c or not c_left:
                        break
                if result == is_b or not b_left:
                    break
            if result == is_a or not a_left:
                break
        self.nodes += nodes
        if key:
            self._known[key] = result
        return result
