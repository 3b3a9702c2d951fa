/* The formats are those of wndb(5WN) and cntlist(5WN), and the endings those of morphy(7WN). */
#include "text/wordnet.h"

#include "base/error.h"
#include "config.h"

/* Bytes of a mapped file, which has no terminator. */
typedef struct {
    const char *start;
    const char *end;
} Text;

/* A file in order of its first fields. A line every so often has a thumb tab, as in a dictionary,
 * so that a search touches little of the file. */
typedef struct {
    Text text;
    gsize n_tabs;
    guint64 *prefixes; /* the field's first bytes, which sort as the fields do */
    const char **lines;
} Sorted;

enum { BYTES_PER_TAB = 256, CACHE_LINE = 64 };

struct PskWordNet {
    GPtrArray *files;
    Sorted index[PSK_WORDNET_N_CLASSES];
    Text data[PSK_WORDNET_N_CLASSES];
    Sorted exceptions[PSK_WORDNET_N_CLASSES];
    Sorted tag_counts;
};

typedef struct {
    char symbol;
    PskSynset target;
    guint source_word; /* from 1 in its synset, or 0 for the whole synset */
    guint target_word;
} Pointer;

static gboolean map_file(PskWordNet *wordnet, const char *prefix, const char *suffix, Text *text,
                         GError **error)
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

/* Cuts off and returns what comes before the next separator. */
static Text take_until(Text *text, char separator)
{
    const char *found = memchr(text->start, separator, text->end - text->start);
    Text taken = {text->start, found ? found : text->end};
    text->start = found ? found + 1 : text->end;
    return taken;
}

/* A field is too short for memchr() to pay. */
static inline Text take_field(Text *line)
{
    Text taken = {line->start, line->start};
    while (taken.end < line->end && *taken.end != ' ')
        taken.end++;
    line->start = taken.end + (taken.end < line->end);
    return taken;
}

/* A byte of a word as the files spell it. */
static guchar spell(char byte)
{
    return byte == ' ' ? '_' : byte + (g_ascii_isupper(byte) ? 'a' - 'A' : 0);
}

static guint64 find_prefix(Text word)
{
    guint64 prefix = 0;
    for (gsize i = 0; i < sizeof prefix; i++)
        prefix = prefix << 8 | (word.start < word.end ? spell(*word.start++) : 0);
    return prefix;
}

static gboolean map_sorted(PskWordNet *wordnet, const char *prefix, const char *suffix,
                           Sorted *file, GError **error)
{
    if (!map_file(wordnet, prefix, suffix, &file->text, error))
        return FALSE;
    gsize most = (file->text.end - file->text.start) / BYTES_PER_TAB + 1;
    file->prefixes = g_new(guint64, most);
    file->lines = g_new(const char *, most);
    for (Text rest = file->text; rest.start < rest.end; file->n_tabs++) {
        Text line = rest;
        file->lines[file->n_tabs] = line.start;
        file->prefixes[file->n_tabs] = find_prefix(take_field(&line));
        rest.start += MIN(BYTES_PER_TAB, rest.end - rest.start);
        take_until(&rest, '\n');
    }
    return TRUE;
}

static void clear_tabs(Sorted *file)
{
    g_free(file->prefixes);
    g_free(file->lines);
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
        clear_tabs(&wordnet->index[i]);
        clear_tabs(&wordnet->exceptions[i]);
    }
    clear_tabs(&wordnet->tag_counts);
    g_ptr_array_unref(wordnet->files);
    g_free(wordnet);
}

static guint take_number(Text *line, guint base)
{
    Text field = take_field(line);
    guint number = 0;
    for (const char *digit = field.start; digit < field.end && g_ascii_isxdigit(*digit); digit++)
        number = number * base + (*digit <= '9' ? *digit - '0' : spell(*digit) - 'a' + 10);
    return number;
}

static void skip_fields(Text *line, guint n)
{
    const char *at = line->start;
    while (n > 0 && at < line->end)
        n -= *at++ == ' ';
    line->start = at;
}

static char *dup_word(Text field)
{
    /* An adjective may end in a mark of its position: galore(ip). */
    Text word = take_until(&field, '(');
    return g_strdelimit(g_strndup(word.start, word.end - word.start), "_", ' ');
}

/* Like strcmp() on the field and the word. */
static int compare_word(Text field, const char *word)
{
    for (; field.start < field.end && *word; field.start++, word++) {
        int difference = spell(*field.start) - spell(*word);
        if (difference != 0)
            return difference;
    }
    return (field.start < field.end) - (*word != '\0');
}

/* The lines between the two tabs that are nearest below and above the word. */
static Text find_section(const Sorted *file, const char *word)
{
    guint64 prefix = find_prefix((Text){word, word + strlen(word)});
    gsize low = 0;
    for (gsize width = file->n_tabs; width > 1; width -= width / 2)
        low += file->prefixes[low + width / 2] < prefix ? width / 2 : 0;
    gsize high = low + 1;
    while (high < file->n_tabs && file->prefixes[high] <= prefix)
        high++;
    return (Text){file->lines[low], high < file->n_tabs ? file->lines[high] : file->text.end};
}

/* The file from the first line whose first field is not below the word. */
static Text seek(const Sorted *file, const char *word)
{
    Text section = find_section(file, word);
    for (gssize i = 0; i < MIN(section.end - section.start, 2 * BYTES_PER_TAB); i += CACHE_LINE)
        __builtin_prefetch(section.start + i);
    while (section.start < section.end) {
        const char *before = memrchr(section.start, '\n', (section.end - section.start) / 2);
        const char *middle = before ? before + 1 : section.start;
        Text rest = {middle, section.end};
        Text line = take_until(&rest, '\n');
        if (compare_word(take_field(&line), word) < 0)
            section.start = rest.start;
        else
            section.end = middle;
    }
    return (Text){section.start, file->text.end};
}

/* Takes the next line if its first field is the word, and gives its other fields. */
static gboolean take_entry(Text *file, const char *word, Text *fields)
{
    *fields = take_until(file, '\n');
    return *word && compare_word(take_field(fields), word) == 0;
}

gboolean psk_wordnet_knows(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma)
{
    Text rest = seek(&wordnet->index[class], lemma), fields;
    return take_entry(&rest, lemma, &fields);
}

guint psk_wordnet_find_synsets(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma,
                               PskSynset *synsets, guint most)
{
    Text rest = seek(&wordnet->index[class], lemma), fields;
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
    for (Text rest = seek(&wordnet->tag_counts, prefix); rest.start < rest.end;) {
        Text line = take_until(&rest, '\n');
        if (compare_word(take_until(&line, '%'), lemma) != 0)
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
    for (Text rest = seek(&wordnet->exceptions[class], form), line; take_entry(&rest, form, &line);)
        while (line.start < line.end)
            word_list_take(bases, dup_word(take_field(&line)));
    return word_list_end(bases);
}

GStrv psk_wordnet_dup_irregular_forms(const PskWordNet *wordnet, PskWordNetClass class,
                                      const char *lemma)
{
    GPtrArray *forms = word_list_new();
    for (Text rest = wordnet->exceptions[class].text; rest.start < rest.end;) {
        Text line = take_until(&rest, '\n');
        Text form = take_field(&line);
        while (line.start < line.end)
            if (compare_word(take_field(&line), lemma) == 0)
                word_list_take(forms, dup_word(form));
    }
    return word_list_end(forms);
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
    g_autofree char *lower = g_ascii_strdown(form, -1);
    g_auto(GStrv) irregular = psk_wordnet_dup_irregular_bases(wordnet, class, lower);
    GPtrArray *bases = word_list_new();
    for (char **base = irregular; *base; base++)
        if (psk_wordnet_knows(wordnet, class, *base))
            word_list_take(bases, g_strdup(*base));
    for (const char *const *rule = endings[class]; *rule; rule += 2) {
        if (!g_str_has_suffix(lower, rule[0]))
            continue;
        g_autofree char *stem = g_strndup(lower, strlen(lower) - strlen(rule[0]));
        g_autofree char *base = g_strconcat(stem, rule[1], NULL);
        if (psk_wordnet_knows(wordnet, class, base))
            word_list_take(bases, g_steal_pointer(&base));
    }
    return word_list_end(bases);
}

/* The synset's line, from its second field on. */
static Text get_synset_line(const PskWordNet *wordnet, PskSynset synset)
{
    Text file = wordnet->data[psk_synset_get_class(synset)];
    file.start += MIN(synset / PSK_WORDNET_N_CLASSES, file.end - file.start);
    Text line = take_until(&file, '\n');
    skip_fields(&line, 1);
    return line;
}

guint psk_wordnet_get_lexicographer_file(const PskWordNet *wordnet, PskSynset synset)
{
    Text line = get_synset_line(wordnet, synset);
    return take_number(&line, 10);
}

/* Leaves `line` at the synset's first pointer, and returns their number. */
static guint seek_pointers(const PskWordNet *wordnet, PskSynset synset, Text *line)
{
    *line = get_synset_line(wordnet, synset);
    skip_fields(line, 2);
    skip_fields(line, 2 * take_number(line, 16));
    return take_number(line, 10);
}

static char take_letter(Text *line)
{
    Text field = take_field(line);
    return field.start < field.end ? *field.start : '\0';
}

static Pointer take_pointer(Text *line)
{
    char symbol = take_letter(line);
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
    Text line;
    guint found = 0;
    for (guint n = seek_pointers(wordnet, synset, &line); n > 0 && found < most; n--) {
        Pointer pointer = take_pointer(&line);
        gboolean wanted = pointer.symbol == (char)relation;
        for (guint i = 0; wanted && i < found; i++)
            wanted = targets[i] != pointer.target;
        if (wanted)
            targets[found++] = pointer.target;
    }
    return found;
}

/* `number` counts from 1. */
static Text get_synset_word(const PskWordNet *wordnet, PskSynset synset, guint number)
{
    Text line = get_synset_line(wordnet, synset);
    skip_fields(&line, 1 + 2 * number);
    return take_field(&line);
}

char *psk_wordnet_dup_derived_verb(const PskWordNet *wordnet, const char *noun)
{
    PskSynset senses[8];
    guint n_senses =
        psk_wordnet_find_synsets(wordnet, PSK_WORDNET_NOUN, noun, senses, G_N_ELEMENTS(senses));
    for (guint i = 0; i < n_senses; i++) {
        Text line;
        for (guint n = seek_pointers(wordnet, senses[i], &line); n > 0; n--) {
            Pointer pointer = take_pointer(&line);
            if (pointer.symbol == PSK_WORDNET_DERIVATION &&
                psk_synset_get_class(pointer.target) == PSK_WORDNET_VERB &&
                compare_word(get_synset_word(wordnet, senses[i], pointer.source_word), noun) == 0)
                return dup_word(get_synset_word(wordnet, pointer.target, pointer.target_word));
        }
    }
    return NULL;
}
