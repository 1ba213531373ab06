// The learner's bidding. Its inputs follow expert/bids.py.
#pragma once
#include "cards.h"

enum {
    HAND = 0, UP = 32, PLACE = UP + 32, SHAPE = PLACE + 12, DECK = SHAPE + 24, OPTIONS = DECK + 3,
    BID_INPUTS = OPTIONS + 7
};
enum { WIDE = 256, NARROW = 64, BID_OUTPUTS = 32 };
#define BID_LAYERS 3, {{BID_INPUTS, WIDE, .11f}, {WIDE + 1, NARROW, .11f}, {NARROW + 1, BID_OUTPUTS, .02f}}
// After a call, with a partner and then alone: the three results, or a throw-in.
static Network CALL_NETWORK = {"calls", BID_LAYERS};
// After a pass: the three results of our call, our lone call, theirs and their lone one; then these.
enum { PASSED_OUT = 12, THROWN_IN, ENDINGS };
static Network PASS_NETWORK = {"passes", BID_LAYERS};

enum { PASS = -1 };  // Any other bid is twice the trump suit, plus one for alone.
typedef struct { int maker, alone, result; } Ending;  // A result of 3 is a throw-in.
typedef struct { int players[4], card_players[4], boldness[4]; } Seating;
typedef struct { Firing inputs, wide, narrow; float scores[BID_OUTPUTS]; } Appraisal;

static inline Cards mirror_greens(Cards cards) {
    return (cards & (NEXT | TRUMPS)) | (cards & GREEN) << 8 | (cards & OTHER_GREEN) >> 8;
}

// For a pass, the cards are laid out by the turned suit and `kind` is the round.
static void appraise(const Network *n, const Deal *deal, int seat, int trump, int kind, Appraisal *a) {
    Firing *in = &a->inputs;
    const Rules *r = &deal->rules;
    Cards hand = deal->hands[trump][seat], turned = deal->turned[trump];
    if (turned & (GREEN | OTHER_GREEN) ? turned & OTHER_GREEN : mirror_greens(hand) < hand)
        hand = mirror_greens(hand), turned = mirror_greens(turned);
    in->size = 0;
    EACH(card, hand) turn_on(in, HAND + place(card));
    turn_on(in, UP + place(turned)), turn_on(in, PLACE + 4 * kind + seat);
    for (int s = 0; s < 4; s++) turn_on(in, SHAPE + 6 * s + count(hand & SUITS[s]));
    turn_on(in, DECK + r->added_ranks);
    int options[] = {!r->teams, r->need_suit, r->teams && r->alone_needs_five, r->stick,
                     r->most_aces > 0, r->most_aces > 1, r->farmers};
    for (int i = 0; i < 7; i++)
        if (options[i]) turn_on(in, OPTIONS + i);
    float sums[WIDE];
    feed(n->layers, WIDE, in, NULL, sums), rectify(sums, WIDE, 0, &a->wide), turn_on(&a->wide, WIDE);
    feed(n->layers + 1, NARROW, &a->wide, NULL, sums), rectify(sums, NARROW, 0, &a->narrow);
    turn_on(&a->narrow, NARROW), feed(n->layers + 2, BID_OUTPUTS, &a->narrow, NULL, a->scores);
}

static void softmax(const float *scores, int size, float *shares) {
    float total = 0;
    for (int i = 0; i < size; i++) total += shares[i] = expf(fminf(scores[i], 60));
    for (int i = 0; i < size; i++) shares[i] /= total;
}

static float makers_points(const Rules *r, int alone, int result) {
    if (result == 2) return alone ? 4 : 2;
    return result == 3 ? 0 : !result || (alone && r->alone_needs_five) ? -2 : 1;
}
static inline int is_stuck(const Deal *deal, int turn) { return turn == 7 && deal->rules.stick; }
static inline int is_ally(const Rules *r, int seat, int other) {
    return r->teams ? seat % 2 == other % 2 : seat == other;
}

// A bit for each suit that may be named at this turn of the eight.
static int suits_on_offer(const Deal *deal, int turn) {
    int suits = turn < 4 ? 1 : 14, held = suits & deal->holds[turn % 4];
    return !deal->rules.need_suit || (!held && is_stuck(deal, turn)) ? suits : held;
}

static int club_bid(const Deal *deal, int turn, int boldness) {
    int bid = PASS, most = -9999, call, alone;
    EACH(suit, suits_on_offer(deal, turn)) {
        club_margins(deal, turn % 4, place(suit), &call, &alone);
        call += boldness, alone += boldness * 3 / 2;
        int rating = alone >= 0 ? 1000 + alone : call;
        if ((call >= 0 || is_stuck(deal, turn)) && rating > most)
            most = rating, bid = 2 * place(suit) + (alone >= 0);
    }
    return bid;
}

static int bid_by(const Deal *deal, int turn, const Seating *seating) {
    int seat = turn % 4, habit = club_bid(deal, turn, seating->boldness[seat]), bid = PASS;
    if (seating->players[seat] != LEARNER) return habit;
    const Rules *r = &deal->rules;
    Appraisal a;
    float shares[ENDINGS], most = -99;
    if (!is_stuck(deal, turn)) {
        appraise(&PASS_NETWORK, deal, seat, 0, turn / 4, &a);
        softmax(a.scores, ENDINGS, shares);
        most = NEARLY_EQUAL * (habit == PASS);
        for (int i = 0; i < PASSED_OUT; i++)
            most += shares[i] * makers_points(r, i / 3 % 2, i % 3) * (i < 6 ? 1 : r->teams ? -1 : -1 / 3.f);
    }
    EACH(suit, suits_on_offer(deal, turn)) {
        int trump = place(suit);
        appraise(&CALL_NETWORK, deal, seat, trump, kind_of(trump), &a);
        for (int alone = 0; alone <= r->teams; alone++) {
            softmax(a.scores + 4 * alone, 4, shares);
            float worth = NEARLY_EQUAL * (habit == 2 * trump + alone);
            for (int i = 0; i < 3; i++) worth += shares[i] * makers_points(r, alone, i);
            if (worth > most) most = worth, bid = 2 * trump + alone;
        }
    }
    return bid;
}

static Ending ending_of(const Deal *deal, int turn, int bid, const Seating *seating) {
    Ending end = {turn % 4, bid % 2, 3};
    for (int seat = 0; seat < 4; seat++)
        if (deal->claims[seat] && !is_ally(&deal->rules, seat, end.maker)) return end;
    end.result = play_out(table_for(deal, end.maker, bid / 2, end.alone), seating->card_players);
    return end;
}

static void learn_endings(Network *n, const Appraisal *a, int groups, int size, const int *endings) {
    float errors[BID_OUTPUTS] = {0}, narrow[NARROW + 1] = {0}, wide[WIDE + 1] = {0};
    for (int group = 0; group < groups; group++) {
        softmax(a->scores + group * size, size, errors + group * size);
        errors[group * size + endings[group]] -= 1;
    }
    blame(n->layers + 2, BID_OUTPUTS, &a->narrow, errors, narrow);
    blame(n->layers + 1, NARROW, &a->wide, narrow, wide);
    blame(n->layers, WIDE, &a->inputs, wide, NULL);
    count_example(n);
}

// Plays on from this turn of the bidding. Each learner also tries the bids that it did not make.
static Ending practise_bids(const Deal *deal, int turn, const Seating *seating, int is_learning) {
    if (turn == 8) return (Ending){-1};
    const Rules *r = &deal->rules;
    int seat = turn % 4, bid = bid_by(deal, turn, seating);
    Ending end = bid == PASS ? practise_bids(deal, turn + 1, seating, is_learning)
                             : ending_of(deal, turn, bid, seating);
    if (!is_learning || seating->players[seat] != LEARNER) return end;
    Appraisal a;
    if (!is_stuck(deal, turn)) {
        Ending e = bid == PASS ? end : practise_bids(deal, turn + 1, seating, 0);
        int ending = e.maker < 0     ? PASSED_OUT
                     : e.result == 3 ? THROWN_IN
                                     : 6 * !is_ally(r, seat, e.maker) + 3 * e.alone + e.result;
        appraise(&PASS_NETWORK, deal, seat, 0, turn / 4, &a);
        learn_endings(&PASS_NETWORK, &a, 1, ENDINGS, &ending);
    }
    EACH(suit, suits_on_offer(deal, turn)) {
        int trump = place(suit), results[2];
        if (count(deal->hands[trump][seat] & TRUMPS) + (turn == DEALER) < 2 && below(2)) continue;
        for (int alone = 0; alone <= r->teams; alone++) {
            int tried = 2 * trump + alone;
            results[alone] = (tried == bid ? end : ending_of(deal, turn, tried, seating)).result;
        }
        appraise(&CALL_NETWORK, deal, seat, trump, kind_of(trump), &a);
        learn_endings(&CALL_NETWORK, &a, 1 + r->teams, 4, results);
    }
    return end;
}
