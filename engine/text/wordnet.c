/* The formats are those of wndb(5WN) and cntlist(5WN), and the endings those of morphy(7WN). */
#include "text/wordnet.h"

#include "base/error.h"
#include "config.h"
#include "text/sorted-file.h"

struct PskWordNet {
    GPtrArray *files;
    PskSortedFile *index[PSK_WORDNET_N_CLASSES];
    PskFileText data[PSK_WORDNET_N_CLASSES];
    PskSortedFile *exceptions[PSK_WORDNET_N_CLASSES];
    PskSortedFile *tag_counts;
};

typedef struct {
    char symbol;
    PskSynset target;
    guint source_word; /* from 1 in its synset, or 0 for the whole synset */
    guint target_word;
} Pointer;

static gboolean map_file(PskWordNet *wordnet, const char *prefix, const char *suffix,
                         PskFileText *text, GError **error)
{
    const char *folder = g_getenv("WNSEARCHDIR") ? g_getenv("WNSEARCHDIR") : PSK_WORDNET_DIR;
    g_autofree char *path = g_strdup_printf("%s/%s.%s", folder, prefix, suffix);
    g_autoptr(GError) cause = NULL;
    GMappedFile *file = g_mapped_file_new(path, FALSE, &cause);
    if (!file)
        return psk_fail(error, PSK_ERROR_NOT_FOUND,
                        "WordNet 3.0 is needed: install wordnet-base, or set WNSEARCHDIR (%s)",
                        cause->message);
    g_ptr_array_add(wordnet->files, file);
    if (g_mapped_file_get_length(file) == 0)
        return psk_fail(error, PSK_ERROR_DAMAGED, "%s is empty: install WordNet again", path);
    text->start = g_mapped_file_get_contents(file);
    text->end = text->start + g_mapped_file_get_length(file);
    return TRUE;
}

static gboolean map_sorted(PskWordNet *wordnet, const char *prefix, const char *suffix,
                           PskSortedFile **file, GError **error)
{
    PskFileText text = {0};
    if (!map_file(wordnet, prefix, suffix, &text, error))
        return FALSE;
    *file = psk_sorted_file_new(text);
    return TRUE;
}

PskWordNet *psk_wordnet_load(GError **error)
{
    static const char *const names[PSK_WORDNET_N_CLASSES] = {"noun", "verb", "adj", "adv"};
    g_autoptr(PskWordNet) wordnet = g_new0(PskWordNet, 1);
    wordnet->files = g_ptr_array_new_with_free_func((GDestroyNotify)g_mapped_file_unref);
    for (int i = 0; i < PSK_WORDNET_N_CLASSES; i++)
        if (!map_sorted(wordnet, "index", names[i], &wordnet->index[i], error) ||
            !map_file(wordnet, "data", names[i], &wordnet->data[i], error) ||
            !map_sorted(wordnet, names[i], "exc", &wordnet->exceptions[i], error))
            return NULL;
    if (!map_sorted(wordnet, "cntlist", "rev", &wordnet->tag_counts, error))
        return NULL;
    return g_steal_pointer(&wordnet);
}

void psk_wordnet_free(PskWordNet *wordnet)
{
    for (int i = 0; i < PSK_WORDNET_N_CLASSES; i++) {
        g_clear_pointer(&wordnet->index[i], psk_sorted_file_free);
        g_clear_pointer(&wordnet->exceptions[i], psk_sorted_file_free);
    }
    g_clear_pointer(&wordnet->tag_counts, psk_sorted_file_free);
    g_ptr_array_unref(wordnet->files);
    g_free(wordnet);
}

static guint take_number(PskFileText *line, guint base)
{
    PskFileText field = psk_text_take_field(line);
    guint number = 0;
    for (const char *digit = field.start; digit < field.end && g_ascii_isxdigit(*digit); digit++)
        number = number * base + (*digit <= '9' ? *digit - '0' : (*digit | 0x20) - 'a' + 10);
    return number;
}

static void skip_fields(PskFileText *line, guint n)
{
    const char *at = line->start;
    while (n > 0 && at < line->end)
        n -= *at++ == ' ';
    line->start = at;
}

static char *dup_word(PskFileText field)
{
    /* An adjective may end in a mark of its position: galore(ip). */
    PskFileText word = psk_text_take_until(&field, '(');
    return g_strdelimit(g_strndup(word.start, word.end - word.start), "_", ' ');
}

/* Takes the next line if its first field is the word, and gives its other fields. */
static gboolean take_entry(PskFileText *file, const char *word, PskFileText *fields)
{
    *fields = psk_text_take_until(file, '\n');
    return *word && psk_field_compare(psk_text_take_field(fields), word) == 0;
}

gboolean psk_wordnet_knows(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma)
{
    PskFileText rest = psk_sorted_file_find(wordnet->index[class], lemma);
    return rest.start < rest.end;
}

guint psk_wordnet_find_synsets(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma,
                               PskSynset *synsets, guint most)
{
    PskFileText rest = psk_sorted_file_find(wordnet->index[class], lemma), fields;
    if (!take_entry(&rest, lemma, &fields))
        return 0;
    skip_fields(&fields, 1);
    guint n_synsets = take_number(&fields, 10);
    guint n_pointer_symbols = take_number(&fields, 10);
    skip_fields(&fields, n_pointer_symbols + 2);
    n_synsets = MIN(n_synsets, most);
    for (guint i = 0; i < n_synsets; i++)
        synsets[i] = take_number(&fields, 10) * PSK_WORDNET_N_CLASSES + class;
    return n_synsets;
}

guint psk_wordnet_count_tags(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma,
                             guint sense)
{
    enum { SATELLITE_ADJECTIVE = 5 };
    g_autofree char *prefix = g_strconcat(lemma, "%", NULL);
    guint total = 0;
    for (PskFileText rest = psk_sorted_file_seek(wordnet->tag_counts, prefix);
         rest.start < rest.end;) {
        PskFileText line = psk_text_take_until(&rest, '\n');
        if (psk_field_compare(psk_text_take_until(&line, '%'), lemma) != 0)
            break;
        guint type = take_number(&line, 10);
        guint number = take_number(&line, 10);
        if ((type == SATELLITE_ADJECTIVE ? PSK_WORDNET_ADJECTIVE : type - 1) == class &&
            (sense == 0 || sense == number))
            total += take_number(&line, 10);
    }
    return total;
}

static GPtrArray *word_list_new(void)
{
    return g_ptr_array_new_null_terminated(1, NULL, TRUE);
}

/* Adds the word in lower case, unless it is there already. */
static void word_list_take(GPtrArray *words, char *word)
{
    for (char *letter = word; *letter; letter++)
        *letter = g_ascii_tolower(*letter);
    if (g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
        g_free(word);
    else
        g_ptr_array_add(words, word);
}

static GStrv word_list_end(GPtrArray *words)
{
    return (GStrv)g_ptr_array_free(words, FALSE);
}

GStrv psk_wordnet_dup_irregular_bases(const PskWordNet *wordnet, PskWordNetClass class,
                                      const char *form)
{
    GPtrArray *bases = word_list_new();
    for (PskFileText rest = psk_sorted_file_find(wordnet->exceptions[class], form), line;
         take_entry(&rest, form, &line);)
        while (line.start < line.end)
            word_list_take(bases, dup_word(psk_text_take_field(&line)));
    return word_list_end(bases);
}

GHashTable *psk_wordnet_map_irregular_forms(const PskWordNet *wordnet, PskWordNetClass class)
{
    GHashTable *forms =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (PskFileText rest = psk_sorted_file_get_text(wordnet->exceptions[class]);
         rest.start < rest.end;) {
        PskFileText line = psk_text_take_until(&rest, '\n');
        PskFileText form = psk_text_take_field(&line);
        while (line.start < line.end) {
            g_autofree char *lemma = dup_word(psk_text_take_field(&line));
            GPtrArray *own = g_hash_table_lookup(forms, lemma);
            if (!own) {
                own = g_ptr_array_new_null_terminated(1, g_free, TRUE);
                g_hash_table_insert(forms, g_steal_pointer(&lemma), own);
            }
            g_ptr_array_add(own, dup_word(form));
        }
    }
    return forms;
}

static void take_if_known(const PskWordNet *wordnet, PskWordNetClass class, GPtrArray *words,
                          char *word)
{
    if (psk_wordnet_knows(wordnet, class, word))
        word_list_take(words, word);
    else
        g_free(word);
}

GStrv psk_wordnet_dup_base_forms(const PskWordNet *wordnet, PskWordNetClass class, const char *form)
{
    /* Each ending is followed by what replaces it. */
    static const char *const endings[PSK_WORDNET_N_CLASSES][17] = {
        {"s", "", "ses", "s", "xes", "x", "zes", "z", "ches", "ch", "shes", "sh", "men", "man",
         "ies", "y"},
        {"s", "", "ies", "y", "es", "", "ed", "e", "ed", "", "ing", "e", "ing", ""},
        {"er", "", "est", "", "er", "e", "est", "e"},
    };
    GPtrArray *bases = word_list_new();
    PskFileText rest = psk_sorted_file_find(wordnet->exceptions[class], form), line;
    while (take_entry(&rest, form, &line))
        while (line.start < line.end)
            take_if_known(wordnet, class, bases, dup_word(psk_text_take_field(&line)));
    gsize length = strlen(form);
    for (const char *const *rule = endings[class]; *rule; rule += 2) {
        gsize cut = strlen(rule[0]);
        if (cut > length || (form[length - 1] | 0x20) != rule[0][cut - 1] ||
            g_ascii_strcasecmp(form + length - cut, rule[0]) != 0)
            continue;
        char *base = g_malloc(length - cut + strlen(rule[1]) + 1);
        g_stpcpy(mempcpy(base, form, length - cut), rule[1]);
        take_if_known(wordnet, class, bases, base);
    }
    return word_list_end(bases);
}

/* The synset's line, from its second field on. */
static PskFileText get_synset_line(const PskWordNet *wordnet, PskSynset synset)
{
    PskFileText file = wordnet->data[psk_synset_get_class(synset)];
    file.start += MIN(synset / PSK_WORDNET_N_CLASSES, file.end - file.start);
    PskFileText line = psk_text_take_until(&file, '\n');
    skip_fields(&line, 1);
    return line;
}

guint psk_wordnet_get_lexicographer_file(const PskWordNet *wordnet, PskSynset synset)
{
    PskFileText line = get_synset_line(wordnet, synset);
    return take_number(&line, 10);
}

/* Leaves `line` at the synset's first pointer, and returns their number. */
static guint seek_pointers(const PskWordNet *wordnet, PskSynset synset, PskFileText *line)
{
    *line = get_synset_line(wordnet, synset);
    skip_fields(line, 2);
    skip_fields(line, 2 * take_number(line, 16));
    return take_number(line, 10);
}

static char take_letter(PskFileText *line)
{
    PskFileText field = psk_text_take_field(line);
    return field.start < field.end ? *field.start : '\0';
}

/* Only a pointer of this relation is read whole. What follows a symbol has a fixed length. */
static Pointer take_pointer(PskFileText *line, PskWordNetRelation relation)
{
    char symbol = take_letter(line);
    if (symbol != (char)relation) {
        line->start += MIN((gssize)strlen("01234567 n 0101 "), line->end - line->start);
        return (Pointer){symbol};
    }
    guint offset = take_number(line, 10);
    char letter = take_letter(line);
    PskWordNetClass class = letter == 'n'   ? PSK_WORDNET_NOUN
                            : letter == 'v' ? PSK_WORDNET_VERB
                            : letter == 'r' ? PSK_WORDNET_ADVERB
                                            : PSK_WORDNET_ADJECTIVE;
    guint words = take_number(line, 16);
    return (Pointer){symbol, offset * PSK_WORDNET_N_CLASSES + class, words >> 8, words & 0xff};
}

guint psk_wordnet_follow(const PskWordNet *wordnet, PskSynset synset, PskWordNetRelation relation,
                         PskSynset *targets, guint most)
{
    PskFileText line;
    guint found = 0;
    for (guint n = seek_pointers(wordnet, synset, &line); n > 0 && found < most; n--) {
        Pointer pointer = take_pointer(&line, relation);
        gboolean wanted = pointer.symbol == (char)relation;
        for (guint i = 0; wanted && i < found; i++)
            wanted = targets[i] != pointer.target;
        if (wanted)
            targets[found++] = pointer.target;
    }
    return found;
}

/* `number` counts from 1. */
static PskFileText get_synset_word(const PskWordNet *wordnet, PskSynset synset, guint number)
{
    PskFileText line = get_synset_line(wordnet, synset);
    skip_fields(&line, 1 + 2 * number);
    return psk_text_take_field(&line);
}

char *psk_wordnet_dup_derived_verb(const PskWordNet *wordnet, const char *noun)
{
    PskSynset senses[8];
    guint n_senses =
        psk_wordnet_find_synsets(wordnet, PSK_WORDNET_NOUN, noun, senses, G_N_ELEMENTS(senses));
    for (guint i = 0; i < n_senses; i++) {
        PskFileText line;
        for (guint n = seek_pointers(wordnet, senses[i], &line); n > 0; n--) {
            Pointer pointer = take_pointer(&line, PSK_WORDNET_DERIVATION);
            if (pointer.symbol == PSK_WORDNET_DERIVATION &&
                psk_synset_get_class(pointer.target) == PSK_WORDNET_VERB &&
                psk_field_compare(get_synset_word(wordnet, senses[i], pointer.source_word), noun) ==
                    0)
                return dup_word(get_synset_word(wordnet, pointer.target, pointer.target_word));
        }
    }
    return NULL;
}
