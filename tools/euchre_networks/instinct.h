// The network that values cards. It follows expert/instinct.py.
#pragma once
#include "network.h"

enum { SLOTS = 9 };
enum {  // The inputs of one suit. Trumps have a second set, and so for the units that they feed.
    HELD = 0, CHOICES = HELD + SLOTS, WINNERS = CHOICES + SLOTS, HABIT = WINNERS + SLOTS,
    PICKED_UP = HABIT + SLOTS, TURNED = PICKED_UP + SLOTS, TRICK = TURNED + SLOTS,
    SHOWN = TRICK + 4 * SLOTS, IN_PLAY = SHOWN + 4 * MANNERS * SLOTS, LENGTH = IN_PLAY + 10,
    VOID = LENGTH + 7, LED = VOID + 4, IS_NEXT = LED + 1, SUIT_INPUTS = IS_NEXT + 1
};
enum {  // The inputs that every suit sees.
    CONTRACT = 0, TALLY = CONTRACT + 96, TURN = TALLY + 50, TABLE = TURN + 40,
    TRUMPS_HELD = TABLE + 9, TRUMPS_OUT = TRUMPS_HELD + 7, NO_TRUMPS = TRUMPS_OUT + 10,
    SITUATION_INPUTS = NO_TRUMPS + 4
};
enum { SUIT_UNITS = 128, HAND_UNITS = 128, VERDICT_UNITS = 64, CARD_OUTPUTS = 32 };
enum { SITUATION_LAYER, SUIT_LAYER, HAND_LAYER, CONTEXT_LAYER, VERDICT_LAYER, GAIN_LAYER };
static Network CARD_NETWORK = {"cards", 6, {
    {SITUATION_INPUTS, SUIT_UNITS, .1f}, {2 * SUIT_INPUTS, SUIT_UNITS, .2f},
    {2 * SUIT_UNITS + 1, HAND_UNITS, .1f}, {HAND_UNITS + 1, VERDICT_UNITS, .1f},
    {2 * SUIT_UNITS, VERDICT_UNITS, .1f}, {2 * VERDICT_UNITS, CARD_OUTPUTS, .02f}}};
static const float OUTPUT_SCALE[2] = {3, 2};

typedef struct {
    int size;
    Cards cards[6], habit, in_play;
    float gains[6][2];  // What each card gains its player in the chances of three tricks and of five.
    Firing situation, inputs[4], suits[4], pooled, hand, verdicts[4];
} Choices;

static inline int printed_slot(Cards card) { return place(card) - SHIFTS[suit_of(card)]; }
static inline int slot_of(const Choices *c, Cards card) {
    return count(above(c->in_play & SUITS[suit_of(card)], card));
}
static inline void mark(Choices *c, int suit, int input) {
    turn_on(&c->inputs[suit], input + (suit == 3) * SUIT_INPUTS);
}
static inline void mark_card(Choices *c, int group, Cards card) {
    mark(c, suit_of(card), group + slot_of(c, card));
}

static void describe_suits(const Table *t, Choices *c) {
    Cards hand = t->hands[t->turn];
    for (int s = 0; s < 4; s++) {
        c->inputs[s].size = 0;
        mark(c, s, IN_PLAY + count(c->in_play & SUITS[s])), mark(c, s, LENGTH + count(hand & SUITS[s]));
    }
    mark(c, 0, IS_NEXT), mark(c, suit_of(t->turned), TURNED + printed_slot(t->turned));
    EACH(card, hand) mark_card(c, HELD, card);
    for (int i = 0; i < c->size; i++) {
        mark_card(c, CHOICES, c->cards[i]);
        if (c->cards[i] == c->habit) mark_card(c, HABIT, c->habit);
    }
    if (t->led) {
        EACH(card, above(legal(t) & (t->led | TRUMPS), t->best)) mark_card(c, WINNERS, card);
        mark(c, suit_of(t->led), LED);
    }
    if (t->turned & t->live & ~t->lacks[DEALER] && t->turn != DEALER) mark_card(c, PICKED_UP, t->turned);
    for (int step = 0; step < 4; step++) {
        int seat = (t->turn + step) & 3;
        if (t->trick[seat]) mark_card(c, TRICK + step * SLOTS, t->trick[seat]);
        EACH(card, t->shown[seat])
            mark(c, suit_of(card), SHOWN + (MANNERS * step + t->manners[place(card)]) * SLOTS + printed_slot(card));
        for (int s = 0; s < 4; s++)
            if (!(SUITS[s] & ~t->lacks[seat])) mark(c, s, VOID + step);
    }
}

static void describe_situation(const Table *t, Choices *c) {
    Firing *in = &c->situation;
    int me = t->turn, maker = (t->maker - me) & 3, played = 0;
    in->size = 0;
    for (int step = 0; step < 4; step++) {
        played += t->trick[step] != 0;
        if (!(TRUMPS & ~t->lacks[(me + step) & 3])) turn_on(in, NO_TRUMPS + step);
    }
    turn_on(in, TRUMPS_HELD + count(t->hands[me] & TRUMPS));
    turn_on(in, TRUMPS_OUT + count(c->in_play & TRUMPS & ~t->hands[me]));
    turn_on(in, CONTRACT + ((t->kind * 2 + t->alone) * 4 + maker) * 4 + me);
    turn_on(in, TALLY + (is_maker(t, me) * 5 + t->made) * 5 + t->lost);
    int is_ours = t->led && friends(t) >> t->winner & 1;
    turn_on(in, TURN + ((t->is_discarding ? 4 : played) * 2 + is_ours) * 4 + maker);
    int mode = !t->rules->teams ? 1 : 2 * (t->alone && t->rules->alone_needs_five);
    turn_on(in, TABLE + 3 * mode + t->rules->added_ranks);
}

static inline int is_last_of_suit(const Choices *c, int i) {
    return i + 1 == c->size || suit_of(c->cards[i + 1]) != suit_of(c->cards[i]);
}

// Each suit is looked at alone, then the whole hand, then each suit again in that light.
static void value_choices(const Table *t, Choices *c) {
    const Layer *layers = CARD_NETWORK.layers;
    float situation[SUIT_UNITS], sums[SUIT_UNITS], pooled[2 * SUIT_UNITS] = {0}, context[VERDICT_UNITS];
    describe_suits(t, c), describe_situation(t, c);
    feed(layers + SITUATION_LAYER, SUIT_UNITS, &c->situation, NULL, situation);
    for (int s = 0; s < 4; s++) {
        feed(layers + SUIT_LAYER, SUIT_UNITS, &c->inputs[s], situation, sums);
        rectify(sums, SUIT_UNITS, (s == 3) * SUIT_UNITS, &c->suits[s]);
        for (int j = 0; j < SUIT_UNITS; j++) pooled[(s == 3) * SUIT_UNITS + j] += fmaxf(sums[j], 0);
    }
    rectify(pooled, 2 * SUIT_UNITS, 0, &c->pooled), turn_on(&c->pooled, 2 * SUIT_UNITS);
    feed(layers + HAND_LAYER, HAND_UNITS, &c->pooled, NULL, sums);
    rectify(sums, HAND_UNITS, 0, &c->hand), turn_on(&c->hand, HAND_UNITS);
    feed(layers + CONTEXT_LAYER, VERDICT_UNITS, &c->hand, NULL, context);
    for (int i = c->size - 1; i >= 0; i--) {
        int s = suit_of(c->cards[i]);
        if (is_last_of_suit(c, i)) {
            feed(layers + VERDICT_LAYER, VERDICT_UNITS, &c->suits[s], context, sums);
            rectify(sums, VERDICT_UNITS, (s == 3) * VERDICT_UNITS, &c->verdicts[s]);
            feed(layers + GAIN_LAYER, CARD_OUTPUTS, &c->verdicts[s], NULL, sums);
        }
        for (int head = 0; head < 2; head++)
            c->gains[i][head] = sums[2 * slot_of(c, c->cards[i]) + head] / OUTPUT_SCALE[head];
    }
}

// `errors` are by how much each gain was too high.
static void correct_choices(const Choices *c, float errors[][2]) {
    Layer *layers = CARD_NETWORK.layers;
    float outputs[4][CARD_OUTPUTS] = {0}, suits[4][2 * SUIT_UNITS] = {0}, context[VERDICT_UNITS] = {0};
    for (int i = 0; i < c->size; i++) {
        int s = suit_of(c->cards[i]);
        for (int head = 0; head < 2; head++)
            outputs[s][2 * slot_of(c, c->cards[i]) + head] = errors[i][head] * OUTPUT_SCALE[head];
        if (!is_last_of_suit(c, i)) continue;
        float verdicts[2 * VERDICT_UNITS] = {0}, *own = verdicts + (s == 3) * VERDICT_UNITS;
        blame(layers + GAIN_LAYER, CARD_OUTPUTS, &c->verdicts[s], outputs[s], verdicts);
        blame(layers + VERDICT_LAYER, VERDICT_UNITS, &c->suits[s], own, suits[s]);
        for (int j = 0; j < VERDICT_UNITS; j++) context[j] += own[j];
    }
    float hand[HAND_UNITS + 1] = {0}, pooled[2 * SUIT_UNITS + 1] = {0}, situation[SUIT_UNITS] = {0};
    blame(layers + CONTEXT_LAYER, VERDICT_UNITS, &c->hand, context, hand);
    blame(layers + HAND_LAYER, HAND_UNITS, &c->pooled, hand, pooled);
    for (int s = 0; s < 4; s++) {
        const int *fired = c->suits[s].units;
        for (int i = 0; i < c->suits[s].size; i++) suits[s][fired[i]] += pooled[fired[i]];
        const float *own = suits[s] + (s == 3) * SUIT_UNITS;
        blame(layers + SUIT_LAYER, SUIT_UNITS, &c->inputs[s], own, NULL);
        for (int j = 0; j < SUIT_UNITS; j++) situation[j] += own[j];
    }
    blame(layers + SITUATION_LAYER, SUIT_UNITS, &c->situation, situation, NULL);
    count_example(&CARD_NETWORK);
}
