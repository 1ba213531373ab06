// The learner's card play. Its inputs follow expert/instinct.py.
#pragma once
#include "club.h"
#include "network.h"

enum { CLUB, ERRATIC, LEARNER };  // Who sits in a seat.
enum { SLOTS = 36 };              // Nine for each suit.
enum {
    HELD = 0, CHOICES = HELD + SLOTS, WINNERS = CHOICES + SLOTS, HABIT = WINNERS + SLOTS,
    PICKED_UP = HABIT + SLOTS, TURNED = PICKED_UP + SLOTS, TRICK = TURNED + SLOTS,
    SHOWN = TRICK + 4 * SLOTS, IN_PLAY = SHOWN + 12 * SLOTS, LENGTH = IN_PLAY + 40,
    VOID = LENGTH + 28, LED = VOID + 16, CONTRACT = LED + 4, TALLY = CONTRACT + 96,
    TURN = TALLY + 50, TABLE = TURN + 40, CARD_INPUTS = TABLE + 9
};
// For each slot, what the card gains its player in the chances of three tricks and of five.
static Network CARD_NETWORK = {"cards", CARD_INPUTS, 2 * SLOTS};
static const float OUTPUT_SCALE[2] = {3, 2};
static float nearly_equal = .03f;

typedef struct {
    int size, slots[6];
    Cards cards[6], habit;
    float gains[6][2];
    Inputs inputs;
    Pass pass;
} Choices;

// The two green suits are alike, and a random mirror stops partners from signalling with them.
static inline int mirrored(int suit, int mirror) { return mirror && suit % 3 ? 3 - suit : suit; }
static inline int printed_slot(Cards card, int mirror) {
    return 9 * mirrored(suit_of(card), mirror) + place(card) - SHIFTS[suit_of(card)];
}
static inline int slot_of(Cards card, Cards in_play, int mirror) {
    return 9 * mirrored(suit_of(card), mirror) + count(above(in_play & SUITS[suit_of(card)], card));
}

static void describe(const Table *t, Cards in_play, int mirror, Inputs *in) {
    int me = t->turn, maker = (t->maker - me) & 3, played = 0;
    Cards hand = t->hands[me];
    EACH(card, hand) turn_on(in, HELD + slot_of(card, in_play, mirror));
    if (t->led) {
        EACH(card, above(legal(t) & (t->led | TRUMPS), t->best))
            turn_on(in, WINNERS + slot_of(card, in_play, mirror));
        turn_on(in, LED + mirrored(suit_of(t->led), mirror));
    }
    if (t->turned & t->live & ~t->lacks[DEALER] && me != DEALER)
        turn_on(in, PICKED_UP + slot_of(t->turned, in_play, mirror));
    turn_on(in, TURNED + printed_slot(t->turned, mirror));
    for (int step = 0; step < 4; step++) {
        int seat = (me + step) & 3;
        if (t->trick[seat])
            played++, turn_on(in, TRICK + step * SLOTS + slot_of(t->trick[seat], in_play, mirror));
        for (int how = 0; how < 3; how++)
            EACH(card, t->shown[seat][how])
                turn_on(in, SHOWN + (3 * step + how) * SLOTS + printed_slot(card, mirror));
        for (int s = 0; s < 4; s++)
            if (!(SUITS[s] & ~t->lacks[seat])) turn_on(in, VOID + 4 * step + mirrored(s, mirror));
    }
    for (int s = 0; s < 4; s++) {
        turn_on(in, IN_PLAY + 10 * mirrored(s, mirror) + count(in_play & SUITS[s]));
        turn_on(in, LENGTH + 7 * mirrored(s, mirror) + count(hand & SUITS[s]));
    }
    turn_on(in, CONTRACT + ((t->kind * 2 + t->alone) * 4 + maker) * 4 + me);
    turn_on(in, TALLY + (is_maker(t, me) * 5 + t->made) * 5 + t->lost);
    int is_ours = t->led && friends(t) >> t->winner & 1;
    turn_on(in, TURN + ((t->is_discarding ? 4 : played) * 2 + is_ours) * 4 + maker);
    int mode = !t->rules->teams ? 1 : 2 * (t->alone && t->rules->alone_needs_five);
    turn_on(in, TABLE + 3 * mode + t->rules->added_ranks);
}

// One card for each run of equals: the habitual one, else the top to lead and the bottom to follow.
static void list_choices(const Table *t, Choices *c) {
    Cards in_play = t->live & ~(t->turn == DEALER ? t->discard : 0), cards = decent_cards(t);
    for (int seat = 0; seat < 4; seat++) in_play |= t->trick[seat];
    int mirror = below(2), last = -9;
    c->size = c->inputs.size = 0, c->habit = club_card(t);
    Cards previous = 0;
    EACH(card, cards) {
        int slot = slot_of(card, in_play, mirror);
        if (slot != last - 1 || suit_of(card) != suit_of(previous))
            c->slots[c->size] = slot, c->cards[c->size++] = card;
        else if (c->cards[c->size - 1] != c->habit && (card == c->habit || !(t->led || t->is_discarding)))
            c->cards[c->size - 1] = card;
        last = slot, previous = card;
    }
    if (c->size == 1) return;
    for (int i = 0; i < c->size; i++) {
        turn_on(&c->inputs, CHOICES + c->slots[i]);
        if (c->cards[i] == c->habit) turn_on(&c->inputs, HABIT + c->slots[i]);
    }
    describe(t, in_play, mirror, &c->inputs);
    forward(&CARD_NETWORK, &c->inputs, &c->pass);
    for (int i = 0; i < 2 * c->size; i++)
        c->gains[i / 2][i % 2] =
            output(&CARD_NETWORK, &c->pass, 2 * c->slots[i / 2] + i % 2) / OUTPUT_SCALE[i % 2];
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
        if ((worth += nearly_equal * (c->cards[i] == c->habit)) > most) best = i, most = worth;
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
    int best = best_choice(&t, &c), taken = below(25) ? best : (int)below(c.size);
    int which[12], outcome = 0;
    float errors[12], means[2] = {0}, sign = is_maker(&t, t.turn) ? 1 : -1;
    for (int i = 0; i < c.size; i++) {
        Table next = t;
        play(&next, c.cards[i]);
        int result = (i == taken ? practise_cards : play_out)(next, players);
        if (i == best) outcome = result;
        for (int head = 0; head < 2; head++) {
            which[2 * i + head] = 2 * c.slots[i] + head;
            errors[2 * i + head] = (c.gains[i][head] - sign * (result > head)) * OUTPUT_SCALE[head];
            means[head] += errors[2 * i + head] / c.size;
        }
    }
    for (int i = 0; i < 2 * c.size; i++) errors[i] -= means[i % 2];
    learn(&CARD_NETWORK, &c.inputs, &c.pass, 2 * c.size, which, errors);
    return outcome;
}
