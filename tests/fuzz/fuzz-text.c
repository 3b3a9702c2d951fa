/* The sentence splitter and the tokenizer. Tokens must be the text's own characters, in order. */
#include "fuzz.h"
#include "text/tokenizer.h"

static void check_tokens(const PskSentence *sentence)
{
    guint32 end = 0;
    for (guint i = 0; i < sentence->n_tokens; i++) {
        const PskToken *token = &sentence->tokens[i];
        g_assert_true(end <= token->span.start && token->span.start < token->span.end);
        g_assert_true(g_utf8_validate(token->form, -1, NULL));
        end = token->span.end;
    }
    g_assert_cmpuint(end, <=, strlen(sentence->text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static PskTokenizer *tokenizer;
    if (!tokenizer)
        tokenizer = psk_tokenizer_new(NULL);
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    g_autoptr(GArray) spans = psk_tokenizer_split(tokenizer, text);
    for (guint i = 0; i < spans->len; i++) {
        PskSpan span = g_array_index(spans, PskSpan, i);
        g_assert_true(g_utf8_validate(text + span.start, psk_span_length(span), NULL));
        g_autoptr(PskSentence) sentence =
            psk_tokenizer_tokenize(tokenizer, text + span.start, psk_span_length(span));
        check_tokens(sentence);
    }
    return 0;
}
