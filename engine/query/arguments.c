#include "query/arguments.h"

#include "query/state.h"

typedef struct {
    GArray *terms; /* a set */
    PskTerm head;
} Spelling;

struct PskSoughtName {
    const PskVocabulary *vocabulary;
    GArray *spellings;
    GArray *scratch; /* of PskTerm */
};

/* Sets the terms, and returns the last of those of the head. */
static PskTerm collect(const PskVocabulary *vocabulary, const char *text, PskSpan whole,
                       PskSpan head, GArray *terms)
{
    g_array_set_size(terms, 0);
    psk_terms_collect(vocabulary, text + head.start, psk_span_length(head), terms);
    PskTerm last = terms->len ? g_array_index(terms, PskTerm, terms->len - 1) : 0;
    psk_terms_collect(vocabulary, text + whole.start, psk_span_length(whole), terms);
    psk_terms_make_set(terms);
    return last;
}

static void clear_spelling(gpointer spelling)
{
    g_array_unref(((Spelling *)spelling)->terms);
}

PskSoughtName *psk_sought_name_new(const PskQuery *query, const char *text)
{
    PskSoughtName *name = g_new(PskSoughtName, 1);
    *name = (PskSoughtName){query->vocabulary, g_array_new(FALSE, FALSE, sizeof(Spelling)),
                            g_array_new(FALSE, FALSE, sizeof(PskTerm))};
    g_array_set_clear_func(name->spellings, clear_spelling);
    g_autoptr(GPtrArray) texts = psk_corrections_list_names(query->corrections, text);
    for (guint i = 0; i < texts->len; i++) {
        const char *words = texts->pdata[i], *of = strstr(words, " of ");
        PskSpan whole = {0, strlen(words)}, head = {0, of ? (guint32)(of - words) : whole.end};
        Spelling spelling = {g_array_new(FALSE, FALSE, sizeof(PskTerm))};
        spelling.head = collect(name->vocabulary, words, whole, head, spelling.terms);
        g_array_append_val(name->spellings, spelling);
    }
    return name;
}

void psk_sought_name_free(PskSoughtName *name)
{
    if (!name)
        return;
    g_array_unref(name->spellings);
    g_array_unref(name->scratch);
    g_free(name);
}

static gboolean has_term(const GArray *terms, PskTerm term)
{
    for (guint i = 0; i < terms->len; i++)
        if (g_array_index(terms, PskTerm, i) == term)
            return TRUE;
    return FALSE;
}

/* `is_proper` lets one word stand for a proper name that has it anywhere: "Ada" for "Ada Halden".
 */
static gboolean is_spelled(const PskSoughtName *name, const Spelling *other, gboolean is_proper)
{
    for (guint s = 0; s < name->spellings->len; s++) {
        const Spelling *own = &g_array_index(name->spellings, Spelling, s);
        guint n_shared = 0;
        for (guint i = 0; i < own->terms->len; i++)
            n_shared += has_term(other->terms, g_array_index(own->terms, PskTerm, i));
        if (n_shared == MIN(own->terms->len, other->terms->len) &&
            has_term(other->terms, own->head) &&
            (has_term(own->terms, other->head) || (is_proper && own->terms->len == 1)))
            return TRUE;
    }
    return FALSE;
}

gboolean psk_sought_names_match(const PskSoughtName *first, const PskSoughtName *second)
{
    return is_spelled(first, &g_array_index(second->spellings, Spelling, 0), FALSE);
}

gboolean psk_sought_name_fills(const PskSoughtName *name, const PskProposition *proposition,
                               guint slot)
{
    const PskArgument *argument = &proposition->args[slot];
    Spelling spelling = {name->scratch};
    spelling.head = collect(name->vocabulary, proposition->sentence->text, argument->core,
                            argument->head, spelling.terms);
    return is_spelled(name, &spelling, argument->kind == PSK_ARGUMENT_NAME);
}

static guint64 make_key(const char *id, const char *outlet, gint64 published)
{
    return psk_hash_join(psk_hash_join(psk_hash_string(id), psk_hash_string(outlet)),
                         (guint64)published);
}

guint64 psk_member_get_key(const PskStoryMember *member)
{
    return make_key(member->article, member->outlet, member->published);
}

guint64 psk_reading_get_key(const PskReading *reading)
{
    return make_key(reading->id, reading->outlet, reading->published);
}
