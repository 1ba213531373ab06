// The tables at which the learner practises, and a measure of its progress.
#pragma once
#include "bids.h"

static Network *const NETWORKS[] = {&CARD_NETWORK, &CALL_NETWORK, &PASS_NETWORK};

static Rules any_rules(void) {
    Rules r = {.teams = 1, .stick = below(2)};
    if (below(2)) return r;
    r.teams = below(3) > 0, r.added_ranks = below(3);
    r.need_suit = !below(4), r.alone_needs_five = !below(4);
    if (!below(4)) r.most_aces = (int[]){0, 1, 4}[below(3)], r.farmers = below(2);
    return r;
}

// Mixed company, so that it counts on no one way of playing, from its partner or its foes.
static Seating any_seating(void) {
    Seating s;
    int sort = below(10), certain = below(4);
    for (int seat = 0; seat < 4; seat++) {
        int player = sort < 6 ? LEARNER * (seat % 2 == certain % 2)
                     : seat == certain ? LEARNER : (int)below(sort < 8 ? 2 : 3);
        s.players[seat] = s.card_players[seat] = player;
        s.boldness[seat] = player == ERRATIC ? (int)below(121) - 75 : player == CLUB ? (int)below(33) - 16 : 0;
    }
    return s;
}

// The bid and the turn at which it is made, which is 8 if all pass.
static int auction(const Deal *deal, const Seating *seating, int *bid) {
    int turn = 0;
    while (turn < 8 && (*bid = bid_by(deal, turn, seating)) == PASS) turn++;
    return turn;
}

// Points a hand over club players on duplicate deals, which are the same at every call.
static double lead_over_club(Rules rules, int deals, int bidder, int card_player) {
    uint64_t saved = luck;
    double total = 0;
    for (int number = 0; number < deals; number++) {
        Deal deal;
        luck = 0xD1B54A32D192ED03 * (number + 1), shuffle(&deal, rules);
        for (int side = 0, sides = rules.teams ? 2 : 4; side < sides; side++) {
            Seating s = {0};
            for (int seat = side; seat < 4; seat += sides)
                s.players[seat] = bidder, s.card_players[seat] = card_player;
            Ending e = practise_bids(&deal, 0, &s, 0);
            if (e.maker < 0) continue;
            float share = is_ally(&rules, side, e.maker) ? 1 : -1.f / (sides - 1);
            total += share * makers_points(&rules, e.alone, e.result) / sides;
        }
    }
    luck = saved;
    return total / deals;
}
