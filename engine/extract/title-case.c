#include "extract/title-case.h"

#include "text/input.h"

enum { MOST_NAME_WORDS = 5, MOST_WORK_WORDS = 8, LEAST_LOWER_CASE_PERCENT = 50 };

gboolean psk_sentence_hides_names(const PskSentence *sentence)
{
    guint n = sentence->n_tokens;
    g_autofree const char **forms = g_new(const char *, n);
    for (guint i = 0; i < n; i++)
        forms[i] = sentence->tokens[i].form;
    PskSetting setting = psk_find_sentence_setting(forms, n);
    return setting == PSK_SETTING_TITLE_CASE || setting == PSK_SETTING_UPPER_CASE;
}

static gboolean is_sentence_case(PskSubstr text)
{
    guint n_words = 0;
    guint n_lower = 0;
    for (PskSubstr word; psk_substr_length(word = psk_substr_take_first_word(&text)) > 0; n_words++)
        n_lower += g_ascii_islower(*word.start);
    return n_words > 0 && 100 * n_lower >= LEAST_LOWER_CASE_PERCENT * n_words;
}

/* Whether the lead has these very words, and neither opens with them nor goes on in capitals. An
 * opening capital says nothing, and a longer run may be the headline itself, quoted. */
static gboolean is_name_in_lead(PskSubstr lead, PskSubstr words)
{
    const char *at =
        memmem(lead.start, psk_substr_length(lead), words.start, psk_substr_length(words));
    if (!at || at - lead.start < 2 || g_ascii_isalnum(at[-1]) || strchr(".?!:", at[-2]))
        return FALSE;
    PskSubstr rest = {at + psk_substr_length(words), lead.end};
    if (psk_substr_length(rest) < 2)
        return TRUE;
    return !g_ascii_isalnum(*rest.start) && !(*rest.start == ' ' && g_ascii_isupper(rest.start[1]));
}

/* The last token of the longest known name that starts at `first`, or `first` itself. */
static guint find_name_end(const PskWordTable *table, const PskSentence *sentence, guint first,
                           PskSubstr lead)
{
    const PskToken *tokens = sentence->tokens;
    if (!g_ascii_isupper(*tokens[first].form))
        return first;
    guint found = first;
    guint64 key = psk_substr_key(psk_substr_of(tokens[first].form));
    gboolean may_be_in_lead =
        psk_substr_length(lead) > 0 && !(psk_word_table_lookup(table, key) & PSK_WORD_ENGLISH);
    guint end = MIN(first + MOST_NAME_WORDS, sentence->n_tokens);
    for (guint last = first + 1; last < end && g_ascii_isalpha(*tokens[last].form); last++) {
        guint64 word = psk_substr_key(psk_substr_of(tokens[last].form));
        if (psk_word_table_lookup(table, word) & PSK_WORD_DAY)
            break;
        key = psk_hash_join(key, word);
        may_be_in_lead &= g_ascii_isupper(*tokens[last].form);
        PskSubstr words = {sentence->text + tokens[first].span.start,
                           sentence->text + tokens[last].span.end};
        if (psk_word_table_has_name(table, key) || (may_be_in_lead && is_name_in_lead(lead, words)))
            found = last;
    }
    return found;
}

static gboolean is_function_word(const PskWordTable *table, const PskToken *token)
{
    PskWordBits classes = psk_word_table_lookup(table, psk_substr_key(psk_substr_of(token->form)));
    return (classes & (PSK_WORD_ENGLISH | PSK_WORD_CIRCUMSTANCE)) != 0;
}

static gboolean is_capitalized(const PskToken *token)
{
    return g_ascii_isupper(*token->form) && g_ascii_islower(token->form[1]);
}

static gboolean is_quotation_mark(const PskToken *token)
{
    return !g_ascii_isalnum(*token->form) &&
           g_strv_contains((const char *const[]){"'", "\"", "’", "”", NULL}, token->form);
}

/* A headline that is mostly names passes for Title Case, but a word in lower case gives it away. */
static gboolean has_lower_case_word(const PskWordTable *table, const PskSentence *sentence)
{
    for (const PskToken *token = sentence->tokens; token < sentence->tokens + sentence->n_tokens;
         token++)
        if (strspn(token->form, "abcdefghijklmnopqrstuvwxyz") > strlen("with") &&
            !is_function_word(table, token))
            return TRUE;
    return FALSE;
}

/* In Title Case a quotation may be speech, unless it stands where only a noun phrase can. */
static gboolean stands_as_noun(const PskWordTable *table, const PskSentence *sentence, guint first,
                               guint last)
{
    const PskToken *tokens = sentence->tokens;
    if (first == 1)
        return last + 2 < sentence->n_tokens && g_ascii_isalnum(*tokens[last + 2].form) &&
               !g_str_has_prefix(tokens[last + 2].form, "Say");
    const char *before = tokens[first - 2].form;
    PskWordBits classes = psk_word_table_lookup(table, psk_substr_key(psk_substr_of(before)));
    gboolean is_possessive = g_str_equal(before, "'s") || g_str_equal(before, "’s");
    return is_possessive || g_str_equal(tokens[first].form, "The") ||
           (classes & (PSK_WORD_CIRCUMSTANCE | PSK_WORD_GOAL) &&
            g_ascii_strcasecmp(before, "to") != 0 && !g_str_has_suffix(tokens[first].form, "ing"));
}

/* The last token of a work's name that is quoted from `first` on, or `first` itself. */
static guint find_work_end(const PskWordTable *table, const PskSentence *sentence, guint first,
                           gboolean hides_names)
{
    const PskToken *tokens = sentence->tokens;
    if (first == 0 || !g_ascii_isupper(*tokens[first].form) ||
        !g_str_equal(psk_get_spelling(sentence, first - 1), "``"))
        return first;
    guint end = MIN(first + MOST_WORK_WORDS, sentence->n_tokens - 1);
    for (guint last = first; last < end; last++) {
        const char *form = tokens[last].form;
        gboolean is_lower = g_ascii_islower(*form);
        if (is_lower ? strlen(form) > strlen("the")
                     : !g_ascii_isalnum(*form) && strlen(form) == 1 && *form != ':' && *form != '&')
            break;
        /* A comma or a full stop may stand inside the closing mark. */
        guint mark = last + 1 + (strchr(",.", *tokens[last + 1].form) != NULL);
        if (mark == sentence->n_tokens || !is_quotation_mark(&tokens[mark]))
            continue;
        return !is_lower && (!hides_names || has_lower_case_word(table, sentence) ||
                             stands_as_noun(table, sentence, first, last))
                   ? last
                   : first;
    }
    return first;
}

/* The same for sentence case, where the parser only misses a name that opens the sentence or holds
 * a function word. "Rain On Us" shows that by its capitals, and "Lord of the Marsh" must be known.
 */
static guint find_plain_name_end(const PskWordTable *table, const PskSentence *sentence,
                                 guint first)
{
    const PskToken *tokens = sentence->tokens;
    if (!is_capitalized(&tokens[first]) || first + 2 >= sentence->n_tokens)
        return first;
    guint last = first;
    gboolean has_function_word = FALSE;
    while (last + 1 < sentence->n_tokens && is_capitalized(&tokens[last + 1])) {
        const PskToken *token = &tokens[++last];
        /* These two may open a second name: "On Friday The Gazette said". */
        gboolean may_open_name = g_str_equal(token->form, "New") || g_str_equal(token->form, "The");
        has_function_word |= !may_open_name && is_function_word(table, token);
    }
    if (has_function_word && last - first < MOST_NAME_WORDS)
        return last;
    last = find_name_end(table, sentence, first, psk_substr_of(""));
    gboolean is_hidden = first == 0 || is_function_word(table, &tokens[first]);
    for (guint i = first + 1; i < last; i++)
        is_hidden |= g_ascii_islower(*tokens[i].form);
    return is_hidden && g_ascii_isupper(*tokens[last].form) ? last : first;
}

static guint find_fold_end(const PskWordTable *table, const PskSentence *sentence, guint first,
                           gboolean hides_names, PskSubstr lead)
{
    guint last = find_work_end(table, sentence, first, hides_names);
    if (last > first)
        return last;
    return hides_names ? find_name_end(table, sentence, first, lead)
                       : find_plain_name_end(table, sentence, first);
}

PskSentence *psk_fold_names(const PskWordTable *table, const PskSentence *sentence, PskSubstr lead)
{
    const PskToken *tokens = sentence->tokens;
    gboolean hides_names = psk_sentence_hides_names(sentence);
    if (!hides_names || !is_sentence_case(lead))
        lead.end = lead.start;
    PskSentence *folded = NULL;
    for (guint first = 0; first < sentence->n_tokens;) {
        guint last = find_fold_end(table, sentence, first, hides_names, lead);
        if (last > first && !folded) {
            folded = psk_sentence_new(sentence->text, -1);
            for (guint i = 0; i < first; i++)
                psk_sentence_add_token(folded, tokens[i].span);
        }
        if (folded)
            psk_sentence_add_token(folded,
                                   (PskSpan){tokens[first].span.start, tokens[last].span.end});
        first = last + 1;
    }
    return folded;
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
