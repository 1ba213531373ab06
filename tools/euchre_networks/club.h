// The intermediate's rules of thumb, as a sparring partner. It follows bots/euchre/.
#pragma once
#include "table.h"

typedef struct { int trumps[9], third_trump, green_ace, next_ace, king, empty; } Scale;
static const Scale WITH_PARTNER = {{58, 58, 60, 61, 63, 66, 69, 74, 106}, 12, 28, 22, 4, 14};
static const Scale ALONE = {{48, 48, 50, 51, 54, 57, 67, 95, 126}, 24, 80, 82, 30, 46};
static const Scale AGAINST_THREE = {{50, 50, 52, 54, 59, 65, 74, 84, 122}, 9, 45, 39, 8, 17};
static const int CALL_AT[2][3][4] = {
    {{292, 319, 315, 288}, {272, 294, 291, 286}, {278, 296, 293, 286}},
    {{248, 168, 265, 185}, {130, 165, 135, 155}, {195, 135, 165, 140}}};
static const int ALONE_AT[3][4] = {{378, 400, 433, 398}, {367, 378, 381, 385}, {378, 388, 415, 395}};

static int strength(Cards hand, const Scale *scale) {
    int trumps = count(hand & TRUMPS);
    int total = scale->third_trump * (trumps > 2) + scale->king * count(hand & ACES >> 1);
    EACH(card, hand & TRUMPS) total += scale->trumps[place(card) - 23];
    for (int s = 0; s < 3; s++)
        if (hand & SUITS[s] & ACES) total += s ? scale->green_ace : scale->next_ace;
        else if (!(hand & SUITS[s]) && trumps > 1) total += scale->empty;
    return total;
}

static int is_obvious_call(Cards hand, int teams) {
    int n = count(hand & TRUMPS);
    if (!teams) return hand >= (RIGHT | LEFT | TRUMP_ACE) || (n > 3 && hand >= RIGHT);
    return n > 3 || (n == 3 && hand >= RIGHT && hand & (LEFT | ACES));
}

static int is_laydown(Cards hand, Cards unseen) {
    int out = count(unseen & TRUMPS), size = count(hand);
    if (count(above_all(hand & TRUMPS, unseen & TRUMPS)) < (out < size ? out : size)) return 0;
    for (int s = 0; s < 3; s++)
        if (hand & SUITS[s] && lowest(hand & SUITS[s]) < (unseen & SUITS[s])) return 0;
    return 1;
}

static Cards club_discard(Cards six) {
    Cards choice = lowest(six);
    for (int s = 0, least = 1000; s < 3; s++) {
        Cards held = six & SUITS[s], card = lowest(held);
        if (!held) continue;
        int cost = rank_of(card) + (card & ACES ? 100 : held == card ? -10 : -2 * (count(held) == 2));
        if ((cost = 2 * cost + !s) < least) choice = card, least = cost;
    }
    return choice;
}

// Strength less threshold, for a call and for going alone.
static void club_margins(const Deal *deal, int seat, int trump, int *call, int *alone) {
    const Rules *r = &deal->rules;
    Cards hand = deal->hands[trump][seat], turned = deal->turned[trump], unseen = deal->pack & ~hand;
    if (!trump && seat == DEALER) hand = (hand | turned) ^ club_discard(hand | turned);
    int gives = !trump && r->teams && seat % 2 == 0, gives_right = gives && turned == RIGHT;
    *call = strength(hand, r->teams ? &WITH_PARTNER : &AGAINST_THREE) + 4 * r->added_ranks -
            CALL_AT[r->teams][kind_of(trump)][seat] - 55 * gives_right;
    if (!r->teams && r->stick) *call += seat == DEALER ? 40 : -16;
    if (*call < 0 && is_obvious_call(hand, r->teams)) *call = 0;
    *alone = strength(hand, &ALONE) + 11 * r->added_ranks -
             (r->alone_needs_five ? 480 : ALONE_AT[kind_of(trump)][seat]);
    if (*alone < 0 && is_laydown(hand, gives ? unseen : unseen & ~turned)) *alone = 0;
    if (!r->teams || (gives && turned > hand)) *alone = -1000;
}

static Cards club_throw(const Table *t, Cards hand, Cards unseen) {
    Cards theirs = may_hold(t, foes(t), unseen), choice = lowest(hand);
    for (int s = 0, least = 1000; s < 3; s++) {
        Cards held = hand & SUITS[s], card = lowest(held), rivals = theirs & SUITS[s];
        if (!held) continue;
        int cost = rank_of(card);
        if (card & ACES) cost += 100;
        else if (!rivals) cost -= 5;
        else if (rivals < card) cost += 30;
        else if (held == card) cost -= hand & TRUMPS ? 5 : 0;
        else if (count(held) == 2 && count(above_all(rivals, held)) == 1) cost += 4;
        if (cost < least) choice = card, least = cost;
    }
    return choice;
}

static Cards club_follow(const Table *t, Cards hand, Cards unseen) {
    Cards led = t->led, held = hand & led, threats = 0;
    Cards winners = above((held ?: hand) & (led | TRUMPS), t->best);
    if (!winners) return lowest(held) ?: club_throw(t, hand, unseen);
    int behind = seats_behind(t), is_ours = !(foes(t) >> t->winner & 1);
    EACH(seat, behind & foes(t)) {
        Cards theirs = unseen & ~t->lacks[place(seat)];
        threats |= above(theirs & led ?: theirs & TRUMPS, t->best);
    }
    if (t->alone && t->turn == t->maker && t->to_come) {
        Cards sure = lowest(winners & -highest(unseen & TRUMPS));
        if (sure && is_laydown(hand ^ sure, unseen)) return sure;
    }
    if (!held) return is_ours && !(threats & led) ? club_throw(t, hand, unseen) : lowest(winners);
    if (!threats) return lowest(is_ours ? held : winners);
    Cards top = highest(winners), shut_out = threats & (top - 1);
    if (is_ours && !shut_out) return lowest(held);
    if (led == TRUMPS && behind & friends(t) && threats > top) return lowest(held);
    if (led == TRUMPS && t->to_come == 2 && !is_maker(t, t->turn)) return lowest(winners);
    return lowest(above_all(winners, shut_out));
}

static Cards club_side_lead(const Table *t, Cards hand, Cards unseen, Cards theirs) {
    Cards choice = 0;
    for (int s = 0, most = -1000; s < 3; s++) {
        Cards held = hand & SUITS[s], out = unseen & SUITS[s], card = highest(held);
        if (!held) continue;
        int worth;
        if (held > (theirs & SUITS[s])) {
            worth = 40 + 3 * count(out);
            if (t->alone && t->turn != t->maker && count(hand) == 5 && count(hand & ACES) == 1)
                worth -= 60;
        } else {
            worth = 10 * (held == card && hand & TRUMPS) - rank_of(card);
            if (count(above(out, card)) > 1) card = lowest(held);
        }
        EACH(seat, friends(t)) {
            Cards may = unseen & ~t->lacks[place(seat)];
            worth += 20 * (!(may & out) && may & TRUMPS);
        }
        worth += 4 * (!s && !is_maker(t, t->turn));
        if (worth > most) choice = card, most = worth;
    }
    return choice;
}

static Cards club_lead(const Table *t, Cards hand, Cards unseen) {
    Cards trumps = hand & TRUMPS, side = hand & SIDE, top = highest(trumps);
    Cards theirs = may_hold(t, foes(t), unseen);
    if (!trumps) return club_side_lead(t, hand, unseen, theirs);
    int n = count(trumps), is_top = trumps > theirs, is_mine = t->turn == t->maker;
    int is_partner = !is_mine && is_maker(t, t->turn), is_marching = is_mine && !t->lost;
    if (!side) return is_top || n > 2 ? top : lowest(trumps);
    if (!(theirs & TRUMPS)) {
        int is_last_loser = count(side) == 1 && side < (theirs & SUITS[suit_of(side)]);
        if (is_marching && is_last_loser && !may_hold(t, friends(t), unseen & TRUMPS)) return top;
        return club_side_lead(t, hand, unseen, theirs);
    }
    int can_spare = t->alone || t->made > 2 || n > 1, has_winner = 0, draws;
    if (is_top && ((count(hand) == 2 && !is_partner) || (is_marching && can_spare))) return top;
    for (int s = 0; s < 3; s++) has_winner |= (hand & SUITS[s]) > (theirs & SUITS[s]);
    if (is_mine && is_top) draws = n > 1 || has_winner;
    else if (is_mine) draws = n > 2 || (n == 2 && (has_winner || (t->alone && t->made > 1)));
    else if (is_partner) draws = !t->trump_leads || (is_top && count(hand) > 2);
    else draws = is_top && ((n == 1 && count(hand) < 4) || (has_winner && t->trump_leads));
    if (!draws) return club_side_lead(t, hand, unseen, theirs);
    return is_top || !is_mine || t->alone || n == 1 ? top : highest(trumps ^ top);
}

static Cards club_card(const Table *t) {
    Cards hand = t->hands[t->turn], cards = legal(t);
    if (t->is_discarding) return club_discard(hand);
    if (cards == lowest(cards)) return cards;
    return (t->led ? club_follow : club_lead)(t, hand, unseen_cards(t));
}

// The legal cards, less those that a partner would call blunders. It follows expert/manners.py.
static Cards decent_cards(const Table *t) {
    Cards hand = t->hands[t->turn], cards = legal(t), trumps = hand & TRUMPS, side = hand & SIDE;
    if (t->is_discarding) return side ?: hand;
    Cards unseen = unseen_cards(t), theirs = may_hold(t, foes(t), unseen), losers = 0, barred = 0;
    for (int s = 0; s < 3; s++) losers |= side & SUITS[s] & ~above_all(side, theirs & SUITS[s]);
    if (t->led) {
        Cards winners = above(cards & (t->led | TRUMPS), t->best), under = cards & ~winners;
        for (int s = 0; s < 4; s++) {
            barred |= under & SUITS[s] & ~lowest(cards & SUITS[s]);
            if (cards & losers && theirs & SUITS[s]) barred |= under & SUITS[s] & ACES;
        }
        if (cards & SIDE) barred |= under & TRUMPS;
        Cards threats = above(may_hold(t, foes(t) & seats_behind(t), unseen) & t->led, t->best);
        if (t->led != TRUMPS && under && friends(t) >> t->winner & 1 && !threats)
            barred |= winners & TRUMPS;
        return cards & ~barred ?: cards;
    }
    int is_marching = t->turn == t->maker && !t->lost;
    if (!(theirs & TRUMPS)) {
        int may_squeeze = is_marching && count(side) == 1 && !may_hold(t, friends(t), unseen & TRUMPS);
        return may_squeeze ? hand : side ?: hand;
    }
    if (is_marching && t->alone && is_laydown(hand, unseen)) return above_all(hand, theirs);
    int is_due = count(hand) == 2 ? !(friends(t) >> t->maker & 1)
                                  : is_marching && (t->alone || count(trumps) > 1);
    return trumps > theirs && is_due ? hand & ~losers : hand;
}
