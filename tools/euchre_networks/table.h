// The play of a hand, with cards as bits. It follows bots/euchre/bits.py and table.py.
#pragma once
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint32_t Cards;
#define NEXT 0x7Fu
#define GREEN (0xFFu << 7)
#define OTHER_GREEN (0xFFu << 15)
#define TRUMPS (0x1FFu << 23)
#define SIDE (~TRUMPS)
#define RIGHT (1u << 31)
#define LEFT (1u << 30)
#define ACES (1u << 6 | 1u << 14 | 1u << 22)
#define TRUMP_ACE (1u << 29)
#define count __builtin_popcount
#define place __builtin_ctz
#define EACH(card, cards) for (Cards rest_ = (cards), card; (card = lowest(rest_)); rest_ ^= card)

static const Cards SUITS[4] = {NEXT, GREEN, OTHER_GREEN, TRUMPS};
static const int SHIFTS[4] = {0, 7, 15, 23};

static inline Cards lowest(Cards cards) { return cards & -cards; }
static inline Cards highest(Cards cards) { return cards ? RIGHT >> __builtin_clz(cards) : 0; }
static inline Cards above(Cards cards, Cards card) { return cards & -(card << 1); }
static inline Cards above_all(Cards cards, Cards rivals) {
    return rivals ? above(cards, highest(rivals)) : cards;
}
static inline int suit_of(Cards card) { return (card > NEXT) + (card > GREEN) + (card > SIDE); }
static inline int rank_of(Cards card) {
    int at = place(card) - SHIFTS[suit_of(card)];
    return at + (card & NEXT && at >= 4);
}

static uint64_t luck = 1;
static inline uint32_t below(uint32_t limit) {
    uint64_t z = luck += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return (z >> 32) * limit >> 32;
}
static inline Cards any_of(Cards cards) {
    for (int skip = below(count(cards)); skip; skip--) cards &= cards - 1;
    return lowest(cards);
}

typedef struct {
    int teams, added_ranks, need_suit, alone_needs_five, stick;
    int most_aces, farmers;  // Throw-ins after trump is made.
} Rules;

enum { DEALER = 3 };  // Seats are numbered in the order of speaking.
enum { ORDERING, CALLING_NEXT, CROSSING };

typedef struct {
    const Rules *rules;
    Cards hands[4], lacks[4], trick[4];
    Cards shown[4];
    uint8_t manners[32];  // For each card played: how, as in `manner_of`.
    Cards live, turned, discard, led, best;
    int maker, alone, kind, out, makers;  // `makers` has a bit for each seat.
    int is_discarding, turn, winner, to_come, made, lost, trump_leads;
} Table;

static inline int is_maker(const Table *t, int seat) { return t->makers >> seat & 1; }
static inline int left_of(const Table *t, int seat) {
    seat = (seat + 1) & 3;
    return seat == t->out ? (seat + 1) & 3 : seat;
}
static inline int foes(const Table *t) {
    return (is_maker(t, t->turn) ? ~t->makers : t->makers) & 15 & ~(1 << t->out);
}
static inline int friends(const Table *t) { return 15 & ~foes(t) & ~(1 << t->out | 1 << t->turn); }
static inline int seats_behind(const Table *t) {
    int seats = 0;
    for (int n = t->to_come, seat = t->turn; n; n--) seats |= 1 << (seat = left_of(t, seat));
    return seats;
}
static inline Cards legal(const Table *t) { return t->hands[t->turn] & t->led ?: t->hands[t->turn]; }
static inline Cards unseen_cards(const Table *t) {
    return t->live & ~t->hands[t->turn] & ~(t->turn == DEALER ? t->discard : 0);
}
static inline Cards may_hold(const Table *t, int seats, Cards cards) {
    Cards lacked = cards;
    for (int seat = 0; seat < 4; seat++)
        if (seats >> seat & 1) lacked &= t->lacks[seat];
    return cards ^ lacked;
}
static inline int is_settled(const Table *t) {
    return t->lost > 2 || t->made == 5 || (t->lost && t->made > 2);
}
// Of a settled hand: 0 for under three tricks, 1 for three or four, 2 for all five.
static inline int result_of(const Table *t) { return (t->made > 2) + (t->made == 5); }

// The first lead or a later one; else in suit or not, and winning, under a friend or under a foe.
enum { MANNERS = 8 };
static inline int manner_of(const Table *t, Cards card) {
    if (!t->led) return t->made + t->lost > 0;
    int is_winning = card > t->best && card & (t->led | TRUMPS);
    int is_under_foe = is_maker(t, t->winner) != is_maker(t, t->turn);
    return 2 + 3 * !(card & t->led) + (is_winning ? 0 : 1 + is_under_foe);
}

static inline void play(Table *t, Cards card) {
    int seat = t->turn;
    t->hands[seat] &= ~card;
    if (t->is_discarding) {
        t->discard = card, t->is_discarding = 0, t->turn = left_of(t, DEALER);
        return;
    }
    t->shown[seat] |= card, t->manners[place(card)] = manner_of(t, card);
    t->live &= ~card, t->trick[seat] = card, t->turn = left_of(t, seat);
    if (!t->led) {
        t->led = SUITS[suit_of(card)], t->best = card, t->winner = seat;
        t->to_come = 2 - t->alone, t->trump_leads += card > SIDE;
        return;
    }
    if (!(card & t->led)) t->lacks[seat] |= t->led;
    if (card > t->best && card & (t->led | TRUMPS)) t->best = card, t->winner = seat;
    if (t->to_come--) return;
    memset(t->trick, 0, sizeof t->trick);
    t->led = t->to_come = 0, t->turn = t->winner;
    *(is_maker(t, t->winner) ? &t->made : &t->lost) += 1;
}

// A deal, laid out once for each trump suit: the turned suit, next, and the two greens.
typedef struct {
    Rules rules;
    Cards hands[4][4], turned[4], pack;
    int holds[4], claims[4];  // By seat: a bit for each printed suit; whether it may throw in.
} Deal;

static inline Cards bit_of(int suit, int rank, int trump) {
    if (rank == 4 && suit >> 1 == trump >> 1) return suit == trump ? RIGHT : LEFT;
    if (suit >> 1 == trump >> 1) return 1u << ((suit == trump ? 23 : 0) + rank - (rank > 4));
    return 1u << (SHIFTS[1 + (suit & 1)] + rank);
}

static void shuffle(Deal *deal, Rules rules) {
    memset(deal, 0, sizeof *deal);
    deal->rules = rules;
    int cards[32], size = 0, least = 2 - rules.added_ranks, ranks[4] = {0}, aces[4] = {0};
    for (int card = 0; card < 32; card++)
        if (card % 8 >= least) cards[size++] = card, deal->pack |= bit_of(card / 8, card % 8, 0);
    int turned_suit = 0;
    for (int n = 0; n < 21; n++) {
        int at = below(size), card = cards[at], seat = n ? n % 4 : -1, rank = card % 8;
        cards[at] = cards[--size];
        if (!n) turned_suit = card / 8;
        int suit = card / 8 ^ turned_suit;
        for (int trump = 0; trump < 4; trump++)
            *(n ? &deal->hands[trump][seat] : &deal->turned[trump]) |= bit_of(suit, rank, trump);
        if (n) deal->holds[seat] |= 1 << suit, ranks[seat] |= 1 << rank, aces[seat] += rank == 7;
    }
    for (int seat = 0; seat < 4; seat++)
        deal->claims[seat] = (rules.farmers && ranks[seat] < 4 << least) ||
                             (aces[seat] && aces[seat] <= rules.most_aces && !(ranks[seat] & 0x70));
}

static inline int kind_of(int trump) { return trump < CROSSING ? trump : CROSSING; }

static Table table_for(const Deal *deal, int maker, int trump, int alone) {
    Table t = {.rules = &deal->rules, .maker = maker, .alone = alone, .kind = kind_of(trump)};
    memcpy(t.hands, deal->hands[trump], sizeof t.hands);
    t.out = alone ? maker ^ 2 : 4;
    t.makers = 1 << maker | (deal->rules.teams && !alone) << (maker ^ 2);
    t.turned = deal->turned[trump], t.live = deal->pack & ~t.turned, t.turn = left_of(&t, DEALER);
    if (!trump && t.out != DEALER) {
        t.live |= t.turned, t.hands[DEALER] |= t.turned, t.is_discarding = 1, t.turn = DEALER;
        t.lacks[0] = t.lacks[1] = t.lacks[2] = t.turned;
    }
    return t;
}
