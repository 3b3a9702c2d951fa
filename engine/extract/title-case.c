#include "extract/title-case.h"

#include "text/input.h"

enum { MOST_NAME_WORDS = 5, LEAST_LOWER_CASE_PERCENT = 50 };

gboolean psk_sentence_hides_names(const PskSentence *sentence)
{
    guint n = sentence->n_tokens;
    g_autofree const char **forms = g_new(const char *, n);
    for (guint i = 0; i < n; i++)
        forms[i] = sentence->tokens[i].form;
    PskSetting setting = psk_find_sentence_setting(forms, n);
    return setting == PSK_SETTING_TITLE_CASE || setting == PSK_SETTING_UPPER_CASE;
}

static gboolean is_sentence_case(PskSlice text)
{
    guint n_words = 0;
    guint n_lower = 0;
    for (PskSlice word; psk_slice_length(word = psk_slice_take_first_word(&text)) > 0; n_words++)
        n_lower += g_ascii_islower(*word.start);
    return n_words > 0 && 100 * n_lower >= LEAST_LOWER_CASE_PERCENT * n_words;
}

/* Whether the lead has these very words, and neither opens with them nor goes on in capitals. An
 * opening capital says nothing, and a longer run may be the headline itself, quoted. */
static gboolean is_name_in_lead(PskSlice lead, PskSlice words)
{
    const char *at =
        memmem(lead.start, psk_slice_length(lead), words.start, psk_slice_length(words));
    if (!at || at - lead.start < 2 || g_ascii_isalnum(at[-1]) || strchr(".?!:", at[-2]))
        return FALSE;
    PskSlice rest = {at + psk_slice_length(words), lead.end};
    if (psk_slice_length(rest) < 2)
        return TRUE;
    return !g_ascii_isalnum(*rest.start) && !(*rest.start == ' ' && g_ascii_isupper(rest.start[1]));
}

/* The last token of the longest known name that starts at `first`, or `first` itself. */
static guint find_name_end(const PskWordTable *table, const PskSentence *sentence, guint first,
                           PskSlice lead)
{
    const PskToken *tokens = sentence->tokens;
    if (!g_ascii_isupper(*tokens[first].form))
        return first;
    guint found = first;
    guint64 key = psk_slice_key(psk_slice_of(tokens[first].form));
    gboolean may_be_in_lead =
        psk_slice_length(lead) > 0 && !(psk_word_table_lookup(table, key) & PSK_WORD_ENGLISH);
    guint end = MIN(first + MOST_NAME_WORDS, sentence->n_tokens);
    for (guint last = first + 1; last < end && g_ascii_isalpha(*tokens[last].form); last++) {
        guint64 word = psk_slice_key(psk_slice_of(tokens[last].form));
        if (psk_word_table_lookup(table, word) & PSK_WORD_DAY)
            break;
        key = psk_hash_join(key, word);
        may_be_in_lead &= g_ascii_isupper(*tokens[last].form);
        PskSlice words = {sentence->text + tokens[first].span.start,
                          sentence->text + tokens[last].span.end};
        if (psk_word_table_has_name(table, key) || (may_be_in_lead && is_name_in_lead(lead, words)))
            found = last;
    }
    return found;
}

PskSentence *psk_fold_names(const PskWordTable *table, const PskSentence *sentence, PskSlice lead)
{
    if (!is_sentence_case(lead))
        lead.end = lead.start;
    g_autoptr(PskSentence) folded = psk_sentence_new(sentence->text, -1);
    for (guint first = 0; first < sentence->n_tokens;) {
        guint last = find_name_end(table, sentence, first, lead);
        psk_sentence_add_token(
            folded, (PskSpan){sentence->tokens[first].span.start, sentence->tokens[last].span.end});
        first = last + 1;
    }
    return folded->n_tokens < sentence->n_tokens ? g_steal_pointer(&folded) : NULL;
}

/* For each folded token, the last of the sentence's tokens that it covers. */
static int *find_last_tokens(const PskSentence *folded, const PskSentence *sentence)
{
    int *lasts = g_new0(int, folded->n_tokens);
    for (guint i = 0, at = 0; i < folded->n_tokens; i++) {
        while (sentence->tokens[at].span.end < folded->tokens[i].span.end)
            at++;
        lasts[i] = (int)at;
    }
    return lasts;
}

/* A name's last word heads it. Going backwards, no certainty is overwritten before it is read. */
void psk_unfold_names(const PskSentence *folded, PskSentence *sentence, float *certainties)
{
    g_autofree int *lasts = find_last_tokens(folded, sentence);
    for (int i = (int)folded->n_tokens - 1; i >= 0; i--) {
        const PskToken *source = &folded->tokens[i];
        int first = i > 0 ? lasts[i - 1] + 1 : 0;
        int last = lasts[i];
        int head = source->head == PSK_NO_HEAD ? PSK_NO_HEAD : lasts[source->head];
        for (int at = last; at >= first; at--) {
            PskToken *token = &sentence->tokens[at];
            token->lemma = first < last ? token->form : source->lemma;
            token->upos = first < last ? PSK_UPOS_PROPN : source->upos;
            token->xpos = first < last ? PSK_XPOS_NNP : source->xpos;
            token->head = at < last ? last : head;
            token->dep = at < last ? PSK_DEP_COMPOUND : source->dep;
            certainties[at] = certainties[i];
        }
    }
}
