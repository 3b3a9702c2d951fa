#include "model/features/past-time.h"

enum { LONGEST_PHRASE = 3, YEAR_DIGITS = 4, EARLIEST_YEAR = 1800 };

/* From the sentence's start, where a time often stands, to the first break after the proposition.
 */
static char *dup_clause(const PskProposition *proposition, const char *text)
{
    gsize end = MAX(proposition->span.end,
                    MAX(proposition->args[0].core.end, proposition->args[1].core.end));
    end += strcspn(text + end, ",;:");
    return g_strcanon(g_ascii_strdown(text, (gssize)end), G_CSET_a_2_z G_CSET_DIGITS, ' ');
}

static gboolean is_earlier_year(const char *word, PskDate day)
{
    return strlen(word) == YEAR_DIGITS &&
           g_ascii_string_to_unsigned(word, 10, EARLIEST_YEAR, G_MAXUINT, NULL, NULL) &&
           strncmp(word, psk_date_format(day).text, YEAR_DIGITS) < 0;
}

gboolean psk_proposition_looks_back(GHashTable *words, const PskProposition *proposition)
{
    const char *text = proposition->sentence->text;
    PskDate day = psk_date_from_time(proposition->sentence->article->published);
    if (proposition->tense != PSK_TENSE_PAST)
        return FALSE;
    g_autofree char *clause = dup_clause(proposition, text);
    /* Where the latest words start, the last one first. */
    const char *starts[LONGEST_PHRASE] = {clause, clause, clause};
    for (char *word = clause; *(word += strspn(word, " "));) {
        memmove(starts + 1, starts, sizeof starts - sizeof *starts);
        starts[0] = word;
        word += strcspn(word, " ");
        char after = *word;
        *word = '\0';
        gboolean found = g_str_has_prefix(starts[1], "in ") && is_earlier_year(starts[0], day);
        for (int i = 0; i < LONGEST_PHRASE; i++)
            found |= g_hash_table_contains(words, starts[i]);
        if (found)
            return TRUE;
        *word = after;
    }
    return FALSE;
}
