// One stage of training: train FROM TO DEALS RATE WHAT. FROM is "-" to start afresh.
// WHAT has "b" to learn bids and "c" to learn cards. With "q", club players play the cards.
#include "training.h"

int main(int argc, char **argv) {
    if (argc != 6) return fputs("usage: train FROM TO DEALS RATE WHAT\n", stderr), 2;
    long deals = atol(argv[3]);
    const char *what = argv[5];
    luck = deals + strlen(what);
    for (int i = 0; i < 3; i++) {
        create(NETWORKS[i]);
        if (strcmp(argv[1], "-")) load(NETWORKS[i], argv[1]);
    }
    for (long number = 0; number < deals; number++) {
        for (int i = 0; i < 3; i++) NETWORKS[i]->rate = atof(argv[4]) * (1 - (double)number / deals);
        Deal deal;
        shuffle(&deal, any_rules());
        Seating seating = any_seating();
        if (strchr(what, 'q')) memset(seating.card_players, 0, sizeof seating.card_players);
        if (strchr(what, 'b')) practise_bids(&deal, 0, &seating, 1);
        int bid, turn;
        if (strchr(what, 'c') && (turn = auction(&deal, &seating, &bid)) < 8) {
            if (deal.rules.teams && !below(20)) bid |= 1;  // To know what a rash lone call is worth.
            practise_cards(table_for(&deal, turn % 4, bid / 2, bid % 2), seating.players);
        }
    }
    for (int i = 0; i < 3; i++) save(NETWORKS[i], argv[2]);
    Rules rules = {.teams = 1, .stick = 1};
    printf("points a hand over club players: %+.3f by bids, %+.3f by cards, %+.3f by both\n",
           lead_over_club(rules, 100000, LEARNER, CLUB), lead_over_club(rules, 100000, CLUB, LEARNER),
           lead_over_club(rules, 100000, LEARNER, LEARNER));
}
