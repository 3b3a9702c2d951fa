#include "../support/support.h"
#include "base/data.h"
#include "model/features/frame.h"
#include "model/features/hindsight.h"
#include "model/features/lexicon.h"

static void test_frames(void)
{
    static const struct {
        const char *template, *head;
        PskPropositionFlags flags;
        const char *control, *particle, *object, *preposition;
        gboolean is_negative, is_gerund;
    } cases[] = {
        {"{a0} buy {a1}", "buy", 0, "", "", "", ""},
        {"{a0} agree to cut tie with {a1}", "cut", 0, "agree", "", "tie", "with"},
        {"{a0} step down from {a1}", "step", 0, "", "down", "", "from"},
        {"{a0} be snapped up by {a1}", "snap", PSK_PROPOSITION_PASSIVE, "", "up", "", "by"},
        {"{a0} be former chairman of {a1}", "chairman", PSK_PROPOSITION_COPULAR, "", "", "former",
         "of"},
        {"reveal {a0} to {a1}", "reveal", 0, "", "", "", "to"},
        {"{a0} not sign {a1}", "sign", 0, "", "", "", "", TRUE},
        {"{a0} refuse to sign {a1}", "sign", 0, "refuse", "", "", "", TRUE},
        {"{a0} apologise for post {a1}", "post", 0, "apologise", "", "", "", FALSE, TRUE},
        {"{a0} not deny {a1}", "deny", 0, "", "", "", "", FALSE},
    };
    g_autoptr(PskFrameReader) reader = psk_frame_reader_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PskFrame frame = psk_frame_read(reader, &(PskProposition){.template = cases[i].template,
                                                                  .head = cases[i].head,
                                                                  .flags = cases[i].flags});
        g_test_message("%s", cases[i].template);
        g_assert_cmpstr(frame.control.text, ==, cases[i].control);
        g_assert_cmpstr(frame.particle.text, ==, cases[i].particle);
        g_assert_cmpstr(frame.objects[0].text, ==, cases[i].object);
        g_assert_cmpstr(frame.preposition.text, ==, cases[i].preposition);
        g_assert_cmpint(frame.is_negative, ==, cases[i].is_negative);
        g_assert_cmpint(frame.is_gerund, ==, cases[i].is_gerund);
    }
}

static void test_hindsight(void)
{
    static const struct {
        const char *text;
        PskTense tense;
        gboolean looks_back;
    } cases[] = {
        {"Norvik bought Tellwave last year.", PSK_TENSE_PAST, TRUE},
        {"Two years ago, Norvik bought Tellwave.", PSK_TENSE_PAST, TRUE},
        {"Norvik bought Tellwave in 2024", PSK_TENSE_PAST, TRUE},
        {"At the time Norvik bought Tellwave", PSK_TENSE_PAST, TRUE},
        {"Norvik bought Tellwave in 2025", PSK_TENSE_PAST, FALSE},
        {"Norvik bought Tellwave for 2000 crowns", PSK_TENSE_PAST, FALSE},
        {"Norvik bought Tellwave on Monday, a year ago to the day.", PSK_TENSE_PAST, FALSE},
        {"Norvik bought Tellwave in Chicago", PSK_TENSE_PAST, FALSE},
        {"Norvik buys Tellwave after last year's row", PSK_TENSE_PRESENT, FALSE},
    };
    g_autoptr(GHashTable) words = psk_word_list_load("hindsight.txt", NULL);
    PskDate day = 0;
    g_assert_true(psk_date_parse("2025-03-01", &day, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *text = cases[i].text;
        PskProposition proposition = {.tense = cases[i].tense};
        proposition.args[1].core.end = strstr(text, "Tellwave") - text + strlen("Tellwave");
        g_test_message("%s", text);
        g_assert_cmpint(psk_proposition_looks_back(words, &proposition, text, day), ==,
                        cases[i].looks_back);
    }
}

static PskKinship relate(PskLexicon *lexicon, const char *first, const char *second)
{
    PskKinship kinship = {0};
    psk_kinship_raise(&kinship, psk_lexicon_look_up(lexicon, first, TRUE),
                      psk_lexicon_look_up(lexicon, second, TRUE), 1);
    return kinship;
}

static void test_kinship(void)
{
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(NULL);
    g_autoptr(PskLexicon) lexicon = psk_lexicon_new(wordnet);
    g_assert_cmpfloat(relate(lexicon, "buy", "purchase").synonyms, ==, 1);
    g_assert_cmpfloat(relate(lexicon, "buy", "purchase").antonyms, ==, 0);
    g_assert_cmpfloat(relate(lexicon, "buy", "acquire").hypernym, ==, 1);
    g_assert_cmpfloat(relate(lexicon, "sell", "buy").antonyms, ==, 1);
    g_assert_cmpfloat(relate(lexicon, "kill", "die").cause, ==, 1);
    g_assert_cmpfloat(relate(lexicon, "step down", "resign").synonyms, >, 0.5);
    g_assert_cmpfloat(relate(lexicon, "buy", "blorf").same_field, ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/frames/parts", test_frames);
    g_test_add_func("/frames/hindsight", test_hindsight);
    g_test_add_func("/frames/kinship", test_kinship);
    return g_test_run();
}
