#include "../support/support.h"
#include "text/tokenizer.h"

typedef struct {
    const char *text;
    const char *parts; /* joined by | */
} Case;

static const Case TOKENS[] = {
    {"", ""},
    {"Norvik buys Tellwave.", "Norvik|buys|Tellwave|."},
    {"It didn't, can’t and cannot", "It|did|n't|,|ca|n’t|and|can|not"},
    {"Norvik's and the players' U.S.'s", "Norvik|'s|and|the|players|'|U.S.|'s"},
    {"O'Hara’s ‘big day’", "O'Hara|’s|‘|big|day|’"},
    {"$400m, £1.5bn, US$3M and 3M", "$|400|m|,|£|1.5|bn|,|US$|3|M|and|3M"},
    {"up 4.5% to 1,200 at 10:30pm", "up|4.5|%|to|1,200|at|10:30|pm"},
    {"5G in the 1990s, won 3-1", "5G|in|the|1990s|,|won|3-1"},
    {"COVID-19 cease-fire in U.S.-China row", "COVID-19|cease-fire|in|U.S.-China|row"},
    {"Gov. J. Reed of Norvik Inc. is No. 1", "Gov.|J.|Reed|of|Norvik|Inc.|is|No.|1"},
    {"She said no.", "She|said|no|."},
    {"AT&T, Vidora+ and Norvik.com", "AT&T|,|Vidora+|and|Norvik.com"},
    {"@desk: #news is #1", "@desk|:|#news|is|#|1"},
    {"(see https://example.org/a?b=1).", "(|see|https://example.org/a?b=1|)|."},
    {"Wait... what?! -- yes—no", "Wait|...|what|?!|--|yes|—|no"},
    {"Zoë\u00a0Núñez\u200b wins\t❤️", "Zoë|Núñez|wins|❤️"},
};

static const Case SENTENCES[] = {
    {" \n", ""},
    {" One won. Two lost!  Why? ", "One won.|Two lost!|Why?"},
    {"Dr. Reed met J. Okonta in St. Paul.", "Dr. Reed met J. Okonta in St. Paul."},
    {"The U.S. Senate voted on Jan. 5.", "The U.S. Senate voted on Jan. 5."},
    {"It left the U.S. The rest stayed.", "It left the U.S.|The rest stayed."},
    {"He said \"It is over.\" Reed agreed.", "He said \"It is over.\"|Reed agreed."},
    {"'Go Home!' Star Quits", "'Go Home!' Star Quits"},
    {"It rose 4.5 percent. iPads sold out.", "It rose 4.5 percent.|iPads sold out."},
    {"Yahoo! buys Tellwave", "Yahoo! buys Tellwave"},
    {"A heading\n\nA line\nthat goes on", "A heading|A line\nthat goes on"},
};

static void test_tokens(void)
{
    g_autoptr(PskTokenizer) tokenizer = psk_tokenizer_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(TOKENS); i++) {
        g_autoptr(PskSentence) sentence = psk_tokenizer_tokenize(tokenizer, TOKENS[i].text, -1);
        g_autoptr(GString) parts = g_string_new(NULL);
        for (guint token = 0; token < sentence->n_tokens; token++)
            g_string_append_printf(parts, "%s%s", token ? "|" : "", sentence->tokens[token].form);
        g_assert_cmpstr(parts->str, ==, TOKENS[i].parts);
    }
}

static void test_sentences(void)
{
    g_autoptr(PskTokenizer) tokenizer = psk_tokenizer_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(SENTENCES); i++) {
        g_autoptr(GArray) spans = psk_tokenizer_split(tokenizer, SENTENCES[i].text);
        g_autoptr(GString) parts = g_string_new(NULL);
        for (guint j = 0; j < spans->len; j++) {
            g_autofree char *part =
                psk_span_dup(g_array_index(spans, PskSpan, j), SENTENCES[i].text);
            g_string_append_printf(parts, "%s%s", j ? "|" : "", part);
        }
        g_assert_cmpstr(parts->str, ==, SENTENCES[i].parts);
    }
}

static void assert_in_order(const char *text, PskSpan span, guint32 *reached)
{
    g_assert_cmpuint(*reached, <=, span.start);
    g_assert_cmpuint(span.start, <, span.end);
    g_assert_true(g_utf8_validate_len(text + span.start, psk_span_length(span), NULL));
    *reached = span.end;
}

static void test_any_text_gives_ordered_spans(void)
{
    static const char *const pieces[] = {"a", "U", "n", "t", "s", "9", "m",  ".",     "'",
                                         "’", "-", " ", "$", "@", "#", "\n", "www.",  "\u0301",
                                         "é", "!", "+", ",", "_", "“", "Dr", "\u2028"};
    g_autoptr(PskTokenizer) tokenizer = psk_tokenizer_new(NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 20000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < round % 12; i++)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(PskSentence) sentence = psk_tokenizer_tokenize(tokenizer, text->str, -1);
        for (guint32 i = 0, reached = 0; i < sentence->n_tokens; i++)
            assert_in_order(text->str, sentence->tokens[i].span, &reached);
        g_autoptr(GArray) spans = psk_tokenizer_split(tokenizer, text->str);
        for (guint32 i = 0, reached = 0; i < spans->len; i++)
            assert_in_order(text->str, g_array_index(spans, PskSpan, i), &reached);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tokenizer/tokens", test_tokens);
    g_test_add_func("/tokenizer/sentences", test_sentences);
    g_test_add_func("/tokenizer/any-text-gives-ordered-spans", test_any_text_gives_ordered_spans);
    return g_test_run();
}
