#include "../support/support.h"
#include "model/weights.h"

#define HEADER "paraspike-weights 1\n"

static void test_round_trip(void)
{
    PskVector vectors[PSK_N_MODELS] = {0};
    vectors[PSK_MODEL_JOINT].values[PSK_VECTOR_UNARY + PSK_UNARY_BIAS] = -1.0 / 3;
    vectors[PSK_MODEL_TEXT_ONLY].values[PSK_VECTOR_PAIRWISE + PSK_PAIRWISE_BIAS] = 2;
    g_autoptr(PskWeights) made = psk_weights_new(vectors, "two\nlines");
    g_autofree char *path = test_write_file("made.weights", psk_weights_get_text(made));
    g_autofree char *typed_path = test_write_file(
        "typed.weights", "\xef\xbb\xbf# Mine\r\n\r\nParaspike-Weights 1\r\n[Text-Only]\r\n"
                         "pairwise\tbias\t+2e0\r[newsspike]\r\n  UNARY  Bias -0.333333 # why");
    g_autoptr(PskWeights) loaded = psk_weights_load(path, NULL);
    g_autoptr(PskWeights) typed = psk_weights_load(typed_path, NULL);
    g_autoptr(PskWeights) empty = psk_weights_parse("empty", HEADER, NULL);
    g_assert_cmpuint(psk_weights_get_stamp(loaded), ==, psk_weights_get_stamp(made));
    g_assert_cmpuint(psk_weights_get_stamp(typed), ==, psk_weights_get_stamp(made));
    g_assert_cmpuint(psk_weights_get_stamp(empty), !=, psk_weights_get_stamp(made));
}

static void test_errors(void)
{
    static const struct {
        const char *text;
        const char *message;
    } cases[] = {
        {"", "w does not start with \"paraspike-weights 1\""},
        {"paraspike-weights 2\n", "w was written by a later version"},
        {HEADER "\r\nevent luck 1\n", "w, line 3: there is no event feature \"luck\""},
        {HEADER "event bias 0,5\n", "w, line 2: \"0,5\" is not a number"},
        {HEADER "event bias nan\n", "w, line 2: \"nan\" is not a number"},
        {HEADER "event bias\n", "w, line 2: expected event, unary or pairwise"},
        {HEADER "event bias 1\nevent bias 2\n", "w, line 3: event bias is given twice"},
        {HEADER "[joint]\n", "w, line 2: \"[joint]\" is not [newsspike]"},
        {HEADER "[text-only]\nevent bias 1\n", "w, line 3: [text-only] weighs only"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(psk_weights_parse("w", cases[i].text, &error));
        g_autofree char *start = g_strndup(error->message, strlen(cases[i].message));
        g_assert_cmpstr(start, ==, cases[i].message);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/weights/round-trip", test_round_trip);
    g_test_add_func("/weights/errors", test_errors);
    return g_test_run();
}
