#include "text/sentence.h"

#define AS_OWN_NAME(name) #name,
#define AS_TEXT(name, text) text,
static const char *const upos_names[] = {PSK_UPOS_LIST(AS_OWN_NAME)};
static const char *const xpos_names[] = {PSK_XPOS_LIST(AS_TEXT)};
static const char *const dep_names[] = {PSK_DEP_LIST(AS_TEXT)};

PskSentence *psk_sentence_new(const char *text, gssize length)
{
    gsize size = length < 0 ? strlen(text) : (gsize)length;
    PskSentence *sentence = g_new0(PskSentence, 1);
    sentence->text = g_strndup(text, size);
    sentence->strings = g_string_chunk_new(2 * size + 16);
    return sentence;
}

void psk_sentence_free(PskSentence *sentence)
{
    g_string_chunk_free(sentence->strings);
    g_free(sentence->tokens);
    g_free(sentence->text);
    g_free(sentence);
}

PskToken *psk_sentence_add_token(PskSentence *sentence, PskSpan span)
{
    if (sentence->n_tokens == sentence->capacity) {
        sentence->capacity = MAX(24, 2 * sentence->capacity);
        sentence->tokens = g_renew(PskToken, sentence->tokens, sentence->capacity);
    }
    const char *form = g_string_chunk_insert_len(sentence->strings, sentence->text + span.start,
                                                 psk_span_length(span));
    PskToken *token = &sentence->tokens[sentence->n_tokens++];
    *token = (PskToken){.span = span, .form = form, .lemma = form, .head = PSK_NO_HEAD};
    return token;
}

const char *psk_upos_get_name(PskUpos upos)
{
    return upos_names[upos];
}

const char *psk_xpos_get_name(PskXpos xpos)
{
    return xpos_names[xpos];
}

const char *psk_dep_get_name(PskDep dep)
{
    return dep_names[dep];
}

static int find_name(const char *const *names, int n_names, const char *name, gsize length)
{
    for (int i = 0; i < n_names; i++)
        if (strncmp(names[i], name, length) == 0 && names[i][length] == '\0')
            return i;
    return 0;
}

PskUpos psk_upos_from_name(const char *name)
{
    return find_name(upos_names, PSK_N_UPOS, name, strlen(name));
}

PskXpos psk_xpos_from_name(const char *name)
{
    return find_name(xpos_names, PSK_N_XPOS, name, strlen(name));
}

PskDep psk_dep_from_name(const char *name)
{
    int exact = find_name(dep_names, PSK_N_DEPS, name, strlen(name));
    return exact ? exact : find_name(dep_names, PSK_N_DEPS, name, strcspn(name, ":"));
}
