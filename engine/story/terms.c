#include "story/terms.h"

#include "base/data.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"

enum { LONGEST_WORD = 64, LONGEST_CAPITALIZED_STOP_WORD = 3 };

struct PskVocabulary {
    PskMap *stop_words;
    guint64 stamp;
};

/* A folded word. What goes past LONGEST_WORD is ignored. */
typedef struct {
    char text[LONGEST_WORD + 8];
    guint length;
    gboolean has_lower_case;
} Word;

PskVocabulary *psk_vocabulary_new(GError **error)
{
    g_autoptr(GHashTable) list = psk_word_list_load("stop-words.txt", error);
    if (!list)
        return NULL;
    PskVocabulary *vocabulary = g_new0(PskVocabulary, 1);
    vocabulary->stop_words = psk_map_new(0);
    g_autofree const char **words = (const char **)g_hash_table_get_keys_as_array(list, NULL);
    for (const char **word = words; *word; word++)
        psk_map_add(vocabulary->stop_words, psk_hash_string(*word));
    vocabulary->stamp = psk_word_list_get_stamp(list);
    return vocabulary;
}

guint64 psk_vocabulary_get_stamp(const PskVocabulary *vocabulary)
{
    return vocabulary->stamp;
}

void psk_vocabulary_free(PskVocabulary *vocabulary)
{
    psk_map_free(vocabulary->stop_words);
    g_free(vocabulary);
}

/* Adds the character at `at` if it is a letter or a digit, and tells whether it belongs to a word.
 */
static gboolean add_character(Word *word, const char *at, const char *end)
{
    if ((guchar)*at < 0x80) {
        if (!g_ascii_isalnum(*at))
            return FALSE;
        word->has_lower_case |= g_ascii_islower(*at);
        if (word->length < LONGEST_WORD)
            word->text[word->length++] = g_ascii_isupper(*at) ? *at - 'A' + 'a' : *at;
        return TRUE;
    }
    gunichar character = g_utf8_get_char_validated(at, end - at);
    if (!g_unichar_isalnum(character))
        return word->length > 0 && g_unichar_ismark(character);
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    g_unichar_fully_decompose(character, FALSE, parts, G_N_ELEMENTS(parts));
    word->has_lower_case |= g_unichar_islower(character);
    if (word->length < LONGEST_WORD)
        word->length += g_unichar_to_utf8(g_unichar_tolower(parts[0]), word->text + word->length);
    return TRUE;
}

/* The dot of "U.S", and the dot or comma of a number. `start` is the word's. */
static gboolean is_inner_mark(const char *start, const char *at, const char *end)
{
    if (at == start || at + 1 >= end || (*at != '.' && *at != ','))
        return FALSE;
    if (g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]))
        return TRUE;
    return *at == '.' && g_ascii_isalpha(at[-1]) && (at - 1 == start || at[-2] == '.') &&
           g_ascii_isalpha(at[1]) && (at + 2 == end || !g_ascii_isalpha(at[2]));
}

static const char *read_word(Word *word, const char *start, const char *end)
{
    /* Most words are ASCII throughout. Setting bit 5 lowers a letter and keeps a digit. */
    const char *at = start;
    guint length = 0, classes = 0;
    for (; at < end && length < LONGEST_WORD && g_ascii_isalnum(*at); at++) {
        classes |= g_ascii_table[(guchar)*at];
        word->text[length++] = (char)(*at | 0x20);
    }
    word->length = length;
    word->has_lower_case = (classes & G_ASCII_LOWER) != 0;
    for (; at < end && *at != ' '; at = g_utf8_next_char(at)) {
        if (add_character(word, at, end))
            continue;
        if (!is_inner_mark(start, at, end))
            break;
        if (*at == '.' && g_ascii_isdigit(at[1]) && word->length < LONGEST_WORD)
            word->text[word->length++] = '.';
    }
    return at;
}

/* The ending of "Norvik's" or "isn't": one or two letters after an apostrophe within a word. */
static gboolean is_clitic(const Word *word, const char *text, const char *start)
{
    gsize before = start - text;
    gboolean after_apostrophe = (before > 1 && start[-1] == '\'' && start[-2] != ' ') ||
                                (before > 3 && memcmp(start - 3, "’", 3) == 0 && start[-4] != ' ');
    return after_apostrophe && word->length <= 2;
}

static void drop_plural_ending(Word *word)
{
    char *end = word->text + word->length;
    if (word->length <= 3)
        return;
    if (end[-1] == 's' && end[-2] != 's' && end[-2] != 'u') {
        word->length--;
        end--;
    }
    /* "cities" and "city" meet at "city"; "movies" and "movie" meet at "movy". */
    if (word->length > 4 && end[-1] == 'e' && end[-2] == 'i') {
        end[-2] = 'y';
        word->length--;
    } else if (word->length > 3 && end[-1] == 'e' &&
               (end[-2] == 'x' || (end[-2] == 'h' && strchr("cs", end[-3])) ||
                (end[-2] == 's' && strchr("su", end[-3])))) {
        word->length--;
    }
}

static gboolean is_stop_word(const PskVocabulary *vocabulary, const Word *word, gboolean shouts)
{
    if (!word->has_lower_case && !shouts && word->length > 1 &&
        word->length <= LONGEST_CAPITALIZED_STOP_WORD)
        return FALSE;
    return psk_map_find(vocabulary->stop_words, psk_hash_bytes(word->text, word->length)) != NULL;
}

/* Several words, all in capitals: they then say nothing about names. */
static gboolean is_shouted(const char *text, const char *end)
{
    guint spaces = 0;
    for (; text < end; text++) {
        if (g_ascii_islower(*text))
            return FALSE;
        spaces += *text == ' ';
    }
    return spaces > 1;
}

static void collect(const PskVocabulary *stop_list, const char *text, const char *end,
                    GArray *terms)
{
    gboolean shouts = is_shouted(text, end);
    for (const char *at = text; at < end;) {
        Word word;
        const char *start = at;
        at = read_word(&word, start, end);
        if (word.length == 0) {
            at = g_utf8_next_char(start);
        } else if (!is_clitic(&word, text, start) &&
                   !(stop_list && is_stop_word(stop_list, &word, shouts))) {
            drop_plural_ending(&word);
            PskTerm term = (PskTerm)psk_hash_bytes(word.text, word.length);
            g_array_append_val(terms, term);
        }
        at += at < end && *at == ' ';
    }
}

void psk_terms_collect(const PskVocabulary *vocabulary, const char *text, gssize length,
                       GArray *terms)
{
    collect(vocabulary, text, text + (length < 0 ? strlen(text) : (gsize)length), terms);
}

void psk_terms_collect_name(const PskVocabulary *vocabulary, const char *name, GArray *terms)
{
    guint before = terms->len;
    psk_terms_collect(vocabulary, name, -1, terms);
    if (terms->len == before)
        collect(NULL, name, name + strlen(name), terms);
}

static int compare_terms(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(*(const PskTerm *)a, *(const PskTerm *)b);
}

void psk_terms_make_set(GArray *terms)
{
    /* A sentence has few terms, and for few an insertion sort is several times faster. */
    enum { FEW = 128 };
    if (terms->len > FEW)
        g_array_sort(terms, compare_terms);
    PskTerm *items = (PskTerm *)(gpointer)terms->data;
    guint size = 0;
    for (guint i = 0; i < terms->len; i++) {
        PskTerm term = items[i];
        guint place = size;
        while (place > 0 && items[place - 1] > term)
            place--;
        if (place > 0 && items[place - 1] == term)
            continue;
        for (guint j = size++; j > place; j--)
            items[j] = items[j - 1];
        items[place] = term;
    }
    g_array_set_size(terms, size);
}
