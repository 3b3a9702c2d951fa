#include "extract/language.h"

/* Latin letters with their accents end here, and general punctuation starts at the second. */
enum { LAST_LATIN = 0x036f, FIRST_SIGN = 0x1e00, LAST_SIGN = 0x2fff, FIRST_EMOJI = 0x1f000 };

static gboolean is_other_script(const char *character)
{
    if (!(*character & 0x80))
        return FALSE;
    gunichar code = g_utf8_get_char(character);
    return (code > LAST_LATIN && code < FIRST_SIGN) || (code > LAST_SIGN && code < FIRST_EMOJI);
}

void psk_language_count(const PskWordTable *table, PskSlice text, PskLanguageEvidence *evidence)
{
    for (PskSlice word; psk_slice_length(word = psk_slice_take_first_word(&text)) > 0;) {
        PskWordBits classes = psk_word_table_lookup(table, psk_slice_key(word));
        evidence->n_words++;
        evidence->n_english += (classes & PSK_WORD_ENGLISH) != 0;
        /* With a capital it is likely part of a name: Los Angeles, El Paso. */
        evidence->n_foreign += classes & PSK_WORD_FOREIGN && !g_ascii_isupper(*word.start);
        evidence->n_other_script += is_other_script(word.start);
    }
}

gboolean psk_language_is_english(const PskLanguageEvidence *evidence, const char *tag)
{
    if (2 * evidence->n_other_script > evidence->n_words)
        return FALSE;
    if (evidence->n_foreign >= evidence->n_english + 2)
        return FALSE;
    gboolean is_tagged_foreign = *tag && g_ascii_strncasecmp(tag, "en", 2) != 0;
    /* Feeds keep their site's tag on its English edition. */
    return !is_tagged_foreign || evidence->n_english >= 3 + 3 * evidence->n_foreign;
}
