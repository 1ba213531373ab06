// What a long search gains over club players: euchre_headroom NETWORKS HANDS SAMPLES PEEKS.
// See euchre_headroom.py. It prints the networks' lead on each deal, and what the search adds to it.
#include "training.h"

enum { MOST_SAMPLES = 4000, MOST_HANDS = 8568, MOST_MOVES = 8 };  // A hand is five of 18 unseen cards.
static const float PARTNER_STRAYS = .15f;  // How often the search overrules the network.

typedef struct { Deal deal; Seating seating; int turn, bid, played; Table before[21]; Cards cards[21]; } Hand;
typedef struct { Cards hidden, dealt, held, discard; float weight, reach; } Holding;
typedef struct { int size; float most; Holding all[MOST_HANDS]; } Holdings;
typedef struct { const Holding *of[4]; } Layout;

static int samples;  // To choose a move. As many again say what the choice gained.
static int peeks;  // Whether partners see each other's cards once trump is made.

static int trump_of(const Hand *h) { return h->bid == PASS ? 0 : h->bid / 2; }
static float by_lot(void) { return below(1 << 24) / (float)(1 << 24); }

static void deal_to(Deal *deal, int seat, int laid_out_by, Cards cards) {
    static Cards relaid[4][32][4];
    if (!relaid[0][0][0])
        for (int i = 0; i < 4 * 32 * 4; i++) {
            int from = i / 128, suit = i / 32 % 4, rank = i / 4 % 8, to = i % 4;
            relaid[from][place(bit_of(suit, rank, from))][to] = bit_of(suit, rank, to);
        }
    for (int to = 0; to < 4; to++) {
        deal->hands[to][seat] = 0;
        EACH(card, cards) deal->hands[to][seat] |= relaid[laid_out_by][place(card)][to];
    }
}

// The chance that the seat would have done all that it did. For a club player that is 0 or 1.
static float weigh(const Hand *h, Deal *deal, int seat, int is_shown, Holding *holding) {
    int player = h->seating.players[seat];
    float weight = 1, strays = is_shown ? 1 : player == LEARNER ? PARTNER_STRAYS : 0;
    deal_to(deal, seat, trump_of(h), holding->held = holding->dealt);
    for (int turn = seat; turn < h->turn + (h->bid != PASS) && weight; turn += 4)
        weight *= bid_by(deal, turn, &h->seating) == (turn == h->turn ? h->bid : PASS) ? 1 : strays / 8;
    for (int i = 0; i < h->played && weight; i++) {
        Table t = h->before[i];
        if (t.turn != seat) continue;
        Cards card = h->cards[i];
        t.hands[seat] = holding->held |= t.is_discarding ? t.turned : 0, t.discard = holding->discard;
        if (t.is_discarding) holding->discard = card = is_shown ? card : card_by(&t, player);
        else if (!(legal(&t) & card)) return 0;
        else weight *= (1 - strays) * (card_by(&t, player) == card) + strays / count(legal(&t));
        holding->held ^= card;
    }
    return weight;
}

// Every hand that the seat may have been dealt, in rising order of its hidden cards.
static void list_holdings(const Hand *h, Deal *deal, int seat, int is_shown, Cards known, Cards hidden,
                          Cards pool, Holdings *list) {
    if (count(known | hidden) < 5) {
        EACH(card, pool) list_holdings(h, deal, seat, is_shown, known, hidden | card, pool & (card - 1), list);
        return;
    }
    Holding holding = {.hidden = hidden, .dealt = known | hidden};
    if (!(holding.weight = weigh(h, deal, seat, is_shown, &holding))) return;
    holding.reach = holding.weight + (list->size ? list->all[list->size - 1].reach : 0);
    list->all[list->size++] = holding, list->most = fmaxf(list->most, holding.weight);
}

static const Holding *any_holding(const Holdings *list) {
    float reach = by_lot() * list->all[list->size - 1].reach;
    const Holding *at = list->all;
    for (int size = list->size; size > 1; size -= size / 2) at += at[size / 2 - 1].reach <= reach ? size / 2 : 0;
    return at;
}

static int by_hidden(const void *key, const void *holding) {
    Cards a = *(const Cards *)key, b = ((const Holding *)holding)->hidden;
    return (a > b) - (a < b);
}

// Deals drawn with their true odds, given all that `me` has seen. It gives how many it found.
static int sample(const Hand *h, int me, Layout *layouts) {
    static Holdings lists[4];
    Deal deal = h->deal;
    const Cards *dealt = h->deal.hands[trump_of(h)];
    Cards unseen = deal.pack & ~dealt[me] & ~deal.turned[trump_of(h)], known[4] = {0};
    int shown = peeks && h->bid != PASS ? me ^ 2 : me, last = me, found = 0;
    for (int i = 0; i < h->played; i++)
        if (!h->before[i].is_discarding) known[h->before[i].turn] |= h->cards[i] & dealt[h->before[i].turn];
    known[shown] = dealt[shown], unseen &= ~(known[0] | known[1] | known[2] | known[3]);
    for (int seat = 0; seat < 4; seat++) {
        if (seat == me) continue;
        lists[seat].size = lists[seat].most = 0;
        list_holdings(h, &deal, seat, seat == shown, known[seat], 0, unseen, &lists[seat]);
        if (!lists[seat].size) return 0;
        if (last == me || lists[seat].size > lists[last].size) last = seat;
    }
    // Two hands come from their lists. The least known is dealt from the rest, and may be refused.
    for (int tries = 0; found < 2 * samples && tries < 600 * samples; tries++) {
        Layout *layout = layouts + found;
        Cards rest = unseen, clash = 0, hidden = 0;
        for (int seat = 0; seat < 4; seat++)
            if (seat != me && seat != last) {
                layout->of[seat] = any_holding(&lists[seat]);
                clash |= layout->of[seat]->hidden & ~rest, rest &= ~layout->of[seat]->hidden;
            }
        if (clash) continue;
        while (count(hidden | known[last]) < 5) hidden |= any_of(rest & ~hidden);
        layout->of[last] = bsearch(&hidden, lists[last].all, lists[last].size, sizeof(Holding), by_hidden);
        found += layout->of[last] && by_lot() * lists[last].most < layout->of[last]->weight;
    }
    return found;
}

static float points_of(const Hand *h, int seat, Ending end) {
    if (end.maker < 0) return 0;
    return makers_points(&h->deal.rules, end.alone, end.result) * (end.maker % 2 == seat % 2 ? 1 : -1);
}

// With the networks and the club players finishing the hand. With no table, the move is a bid.
static float worth(const Hand *h, const Table *table, const Layout *layout, int64_t move) {
    int me = table ? table->turn : h->turn % 4;
    if (!table) {
        Deal deal = h->deal;
        for (int seat = 0; seat < 4; seat++)
            if (seat != me) deal_to(&deal, seat, 0, layout->of[seat]->dealt);
        return points_of(h, me, move == PASS ? practise_bids(&deal, h->turn + 1, &h->seating, 0)
                                             : ending_of(&deal, h->turn, move, &h->seating));
    }
    Table t = *table;
    for (int seat = 0; seat < 4; seat++)
        if (seat != me) t.hands[seat] = layout->of[seat]->held;
    if (me != DEALER) t.discard = layout->of[DEALER]->discard;
    play(&t, move);
    return points_of(h, me, (Ending){t.maker, t.alone, play_out(t, h->seating.players)});
}

// The first move is the network's. One half of the samples chooses, and the other says what that gained.
static int64_t search(const Hand *h, const Table *table, const int64_t *moves, int size, double *gained) {
    static Layout layouts[2 * MOST_SAMPLES];
    int half = sample(h, table ? table->turn : h->turn % 4, layouts) / 2, best = 0, rivals = size - 1;
    float leads[MOST_MOVES] = {0}, squares[MOST_MOVES] = {0};
    int is_dropped[MOST_MOVES] = {0};
    for (int i = 0; i < half && rivals; i++) {
        float usual = worth(h, table, layouts + i, moves[0]);
        for (int j = 1; j < size; j++) {
            if (is_dropped[j]) continue;
            float gap = worth(h, table, layouts + i, moves[j]) - usual;
            leads[j] += gap, squares[j] += gap * gap;
            rivals -= is_dropped[j] = leads[j] < -3 * sqrtf(squares[j] + 4) || (i > 300 && !squares[j]);
        }
    }
    for (int j = 1; j < size; j++)
        if (!is_dropped[j] && leads[j] > leads[best]) best = j;
    for (int i = half; i < 2 * half && best; i++)
        *gained += (worth(h, table, layouts + i, moves[best]) - worth(h, table, layouts + i, moves[0])) / half;
    return moves[best];
}

// The gains of a hand's moves, each measured with the networks playing on, add up to the search's own.
static double gain_of_search(Hand *h) {
    double gained = 0;
    for (h->bid = PASS; h->turn < 8; h->turn++) {
        int64_t bids[MOST_MOVES] = {bid_by(&h->deal, h->turn, &h->seating)};
        int size = 1;
        for (int bid = PASS; bid < 8; bid++)
            if (bid != bids[0] && (bid == PASS || suits_on_offer(&h->deal, h->turn) >> bid / 2 & 1)) bids[size++] = bid;
        h->bid = h->seating.players[h->turn % 4] == LEARNER ? search(h, NULL, bids, size, &gained) : bids[0];
        if (h->bid != PASS) break;
    }
    if (h->bid == PASS) return gained;
    for (Table t = table_for(&h->deal, h->turn % 4, h->bid / 2, h->bid % 2); !is_settled(&t);) {
        int player = h->seating.players[t.turn], size = 1;
        int64_t cards[MOST_MOVES] = {card_by(&t, player)};
        EACH(card, legal(&t) & ~cards[0]) cards[size++] = card;
        // A discard is left to the network, since the partner counts on knowing it.
        Cards card = player == LEARNER && size > 1 && !t.is_discarding ? search(h, &t, cards, size, &gained) : cards[0];
        h->before[h->played] = t, h->cards[h->played++] = card;
        play(&t, card);
    }
    return gained;
}

int main(int argc, char **argv) {
    if (argc != 5 || atoi(argv[3]) > MOST_SAMPLES)
        return fputs("usage: euchre_headroom NETWORKS HANDS SAMPLES PEEKS\n", stderr), 2;
    for (int i = 0; i < 3; i++) create(NETWORKS[i]), load(NETWORKS[i], argv[1]);
    samples = atoi(argv[3]), peeks = atoi(argv[4]), luck = 0x5EED;
    for (int number = 0; number < atoi(argv[2]); number++) {
        Hand h = {0};
        double lead = 0;
        // The networks alone are cheap, so they play a hundred duplicate deals for each searched hand.
        for (int i = 0; i < 200; i++) {
            if (i % 2 == 0) shuffle(&h.deal, (Rules){.teams = 1});
            for (int seat = 0; seat < 4; seat++)
                h.seating.players[seat] = h.seating.card_players[seat] = (seat + i + number) % 2 ? CLUB : LEARNER;
            lead += points_of(&h, i + number, practise_bids(&h.deal, 0, &h.seating, 0)) / 200;
        }
        printf("%f %f\n", lead, gain_of_search(&h));
    }
}
