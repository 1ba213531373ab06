// The learner's card play.
#pragma once
#include "club.h"
#include "instinct.h"

enum { CLUB, ERRATIC, LEARNER };  // Who sits in a seat.
static const float NEARLY_EQUAL = .015f;

// One card for each run of equals: the habitual one, else the top to lead and the bottom to follow.
static void list_choices(const Table *t, Choices *c) {
    c->in_play = t->live & ~(t->turn == DEALER ? t->discard : 0);
    for (int seat = 0; seat < 4; seat++) c->in_play |= t->trick[seat];
    c->size = 0, c->habit = club_card(t);
    Cards previous = 0;
    EACH(card, decent_cards(t)) {
        if (!previous || highest(c->in_play & SUITS[suit_of(card)] & (card - 1)) != previous)
            c->cards[c->size++] = card;
        else if (c->cards[c->size - 1] != c->habit && (card == c->habit || !(t->led || t->is_discarding)))
            c->cards[c->size - 1] = card;
        previous = card;
    }
    if (c->size > 1) value_choices(t, c);
}

static inline float points_for(const Table *t, float three, float five) {
    if (!t->alone) return 3 * three + five;
    return t->rules->alone_needs_five ? 6 * five : 3 * (three + five);
}

static int best_choice(const Table *t, const Choices *c) {
    int best = 0;
    float most = -99;
    for (int i = 0; i < c->size && c->size > 1; i++) {
        float worth = points_for(t, c->gains[i][0], c->gains[i][1]);
        if ((worth += NEARLY_EQUAL * (c->cards[i] == c->habit)) > most) best = i, most = worth;
    }
    return best;
}

static Cards card_by(const Table *t, int player) {
    Cards cards = legal(t);
    if (cards == lowest(cards)) return cards;
    if (player == ERRATIC && !below(3)) return any_of(below(4) ? decent_cards(t) : cards);
    if (player != LEARNER) return club_card(t);
    Choices c;
    list_choices(t, &c);
    return c.cards[best_choice(t, &c)];
}

static int play_out(Table t, const int *players) {
    while (!is_settled(&t)) play(&t, card_by(&t, players[t.turn]));
    return result_of(&t);
}

// Plays the hand out. At each of a learner's turns it tries every card on the true deal and learns
// how they differ, which leaves out the luck that they share.
static int practise_cards(Table t, const int *players) {
    Choices c;
    for (;; play(&t, c.cards[0])) {
        if (is_settled(&t)) return result_of(&t);
        if (players[t.turn] != LEARNER) c.cards[0] = card_by(&t, players[t.turn]);
        else if (list_choices(&t, &c), c.size > 1) break;
    }
    int best = best_choice(&t, &c), taken = below(25) ? best : (int)below(c.size), outcome = 0;
    float errors[6][2], means[2] = {0}, sign = is_maker(&t, t.turn) ? 1 : -1;
    for (int i = 0; i < c.size; i++) {
        Table next = t;
        play(&next, c.cards[i]);
        int result = (i == taken ? practise_cards : play_out)(next, players);
        if (i == best) outcome = result;
        for (int head = 0; head < 2; head++)
            means[head] += (errors[i][head] = c.gains[i][head] - sign * (result > head)) / c.size;
    }
    for (int i = 0; i < c.size; i++) errors[i][0] -= means[0], errors[i][1] -= means[1];
    correct_choices(&c, errors);
    return outcome;
}
