#include "text/sentence.h"

#define AS_OWN_NAME(name) #name,
#define AS_TEXT(name, text) text,
static const char *const upos_names[] = {PSK_UPOS_LIST(AS_OWN_NAME)};
static const char *const xpos_names[] = {PSK_XPOS_LIST(AS_TEXT)};
static const char *const dep_names[] = {PSK_DEP_LIST(AS_TEXT)};

PskSentence *psk_sentence_new(const char *text, gssize length)
{
    gsize size = length < 0 ? strlen(text) : strnlen(text, length);
    /* The text and its strings follow the record. The forms take at most twice the text. */
    gsize room = 2 * size + 16;
    PskSentence *sentence = g_malloc(sizeof *sentence + size + 1 + room);
    char *copy = (char *)(sentence + 1);
    *sentence = (PskSentence){.text = copy, .free_room = copy + size + 1, .room_left = room};
    *(char *)mempcpy(copy, text, size) = '\0';
    return sentence;
}

void psk_sentence_free(PskSentence *sentence)
{
    g_clear_pointer(&sentence->more_strings, g_string_chunk_free);
    g_free(sentence->tokens);
    g_free(sentence);
}

const char *psk_sentence_keep_string(PskSentence *sentence, const char *text, gssize length)
{
    enum { CHUNK_SIZE = 256 };
    gsize size = length < 0 ? strlen(text) : (gsize)length;
    if (size >= sentence->room_left) {
        if (!sentence->more_strings)
            sentence->more_strings = g_string_chunk_new(CHUNK_SIZE);
        return g_string_chunk_insert_len(sentence->more_strings, text, (gssize)size);
    }
    char *copy = sentence->free_room;
    *(char *)mempcpy(copy, text, size) = '\0';
    sentence->free_room += size + 1;
    sentence->room_left -= size + 1;
    return copy;
}

PskToken *psk_sentence_add_token(PskSentence *sentence, PskSpan span)
{
    if (sentence->n_tokens == sentence->capacity) {
        sentence->capacity = MAX(24, 2 * sentence->capacity);
        sentence->tokens = g_renew(PskToken, sentence->tokens, sentence->capacity);
    }
    const char *form =
        psk_sentence_keep_string(sentence, sentence->text + span.start, psk_span_length(span));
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
