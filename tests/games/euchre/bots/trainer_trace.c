// Hands between the trainer's club players, one JSON object to a line, with what its networks say.
#include "training.h"

static void print_scores(const Network *n, const Deal *deal, int seat, int trump, int kind) {
    Appraisal a;
    appraise(n, deal, seat, trump, kind, &a);
    printf("[%f, %f, %f, %f]", a.scores[0], a.scores[1], a.scores[2], a.scores[6]);
}

int main(int argc, char **argv) {
    for (int i = 0; i < 3; i++) create(NETWORKS[i]), load(NETWORKS[i], argv[1]);
    for (int number = 0; number < 150; number++) {
        Deal deal;
        Rules r = any_rules();
        r.most_aces = r.farmers = 0, r.stick = 1;
        shuffle(&deal, r);
        int bid, turn = auction(&deal, &(Seating){0}, &bid);
        printf("{\"rules\": [%d, %d, %d, %d], \"turned\": %u, ", r.teams, r.added_ranks, r.need_suit,
               r.alone_needs_five, deal.turned[0]);
        Cards *hands = deal.hands[0];
        printf("\"hands\": [%u, %u, %u, %u], ", hands[0], hands[1], hands[2], hands[3]);
        printf("\"passes\": %d, \"trump\": %d, \"alone\": %d, \"scores\": [", turn, bid / 2, bid % 2);
        print_scores(&CALL_NETWORK, &deal, turn % 4, bid / 2, kind_of(bid / 2)), printf(", ");
        print_scores(&PASS_NETWORK, &deal, turn % 4, 0, turn / 4), printf("], \"plays\": [");
        for (Table t = table_for(&deal, turn % 4, bid / 2, bid % 2); !is_settled(&t);) {
            Choices c;
            list_choices(&t, &c);
            printf("[%u, %u, [", c.habit, decent_cards(&t));
            for (int i = 0; i < c.size && c.size > 1; i++)
                printf("%s[%u, %f, %f]", i ? ", " : "", c.cards[i], c.gains[i][0], c.gains[i][1]);
            play(&t, c.habit), printf(is_settled(&t) ? "]]" : "]], ");
        }
        puts("]}");
    }
}
