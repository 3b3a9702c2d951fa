/* Prints the paraphrases of a phrase in a file of news.
 *   cc paraphrases.c $(pkg-config --cflags --libs paraspike) && ./a.out news.jsonl bought */
#include <paraspike.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        fprintf(stderr, "Usage: %s FILE PHRASE\n", argv[0]);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(PskMiner) miner = psk_miner_open(NULL, &error);
    g_autoptr(PskPairList) pairs = NULL;
    if (miner && psk_miner_import(miner, argv[1], &error) && psk_miner_mine(miner, &error))
        pairs = psk_miner_find(miner, argv[2], &error);
    if (!pairs) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    for (guint i = 0; i < psk_pair_list_get_length(pairs); i++)
        printf("%.2f\t%s\t%s\n", psk_pair_list_get_confidence(pairs, i),
               psk_pair_list_get_template(pairs, i, 0), psk_pair_list_get_template(pairs, i, 1));
    return 0;
}
