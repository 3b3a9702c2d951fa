#include "release/site/search.h"

#include "base/data.h"
#include "base/hash.h"
#include "release/site/sections.h"
#include "text/wordnet.h"

enum { PREFIX_LENGTH = 3, LONGEST_KEY_WORD = 24 };

/* How an entry's word matches a key. One or two letters would find too much, as "be" and "to" do,
 * so such a prefix keeps only so many entries of each kind, unless the entry has no longer word to
 * be found by. A common word keeps its largest events, and the others are found by their other
 * words. */
typedef enum { FIT_BEGUN, FIT_SHORT_WORD, FIT_CERTAIN, FIT_NEWS, N_FITS } Fit;
static const guint most_entries[N_FITS] = {20, 500, G_MAXUINT, 600};

typedef struct Link {
    const char *line;
    struct Link *next;
} Link;

typedef struct {
    const char *key;
    Link *first;
    Link *last;
    PskEntryKind kind;       /* of the latest entries */
    guint n_entries[N_FITS]; /* of that kind */
} Record;

typedef struct {
    PskSite *site;
    PskMap *records; /* by the hashes of their keys */
    PskEntryKind kind;
    GString *calls;
} Index;

static void add_under(const Index *index, const char *key, Fit fit, const char *line)
{
    Record **place = psk_map_get(index->records, psk_hash_string(key));
    if (!*place)
        *place = psk_site_add_entry(index->site, PSK_ENTRY_SEARCH, key, sizeof(Record));
    Record *record = *place;
    if (record->kind != index->kind)
        *record = (Record){record->key, record->first, record->last, index->kind};
    if ((record->last && record->last->line == line) ||
        record->n_entries[fit]++ >= most_entries[fit])
        return;
    Link *link = psk_arena_copy(index->site->arena, &(Link){line}, sizeof *link);
    *(record->last ? &record->last->next : &record->first) = link;
    record->last = link;
}

static const char *skip_word(const char *word)
{
    word += strcspn(word, " ");
    return word + (*word == ' ');
}

static gboolean ends_word(const char *at)
{
    return *at == ' ' || !*at;
}

/* Keys are ASCII. */
static char read_key_letter(const char **at)
{
    char letter = g_ascii_isalnum(**at) ? **at : '_';
    *at = g_utf8_next_char(*at);
    return letter;
}

/* With the calls that the index holds, which it empties. */
static const char *make_line(const Index *index, guint weight, const char *words)
{
    g_autoptr(GString) line = g_string_new(NULL);
    psk_calls_printf(line, "%d\t%s\t%p", (int)weight, words, index->calls);
    g_string_truncate(index->calls, 0);
    return psk_arena_string(index->site->arena, line->str, (gssize)line->len);
}

/* Give the entries of a kind heaviest first. */
static void add_by_beginnings(const Index *index, const char *text, guint weight)
{
    g_autofree char *words = psk_dup_search_words(text);
    const char *line = make_line(index, weight, words);
    Fit whole_word = FIT_CERTAIN;
    for (const char *word = words; *word; word = skip_word(word))
        if (g_utf8_strlen(word, (gssize)strcspn(word, " ")) >= PREFIX_LENGTH)
            whole_word = FIT_SHORT_WORD;
    for (const char *word = words; *word; word = skip_word(word)) {
        char key[sizeof "q-" + PREFIX_LENGTH] = "q-";
        const char *at = word;
        for (guint length = 1; length <= PREFIX_LENGTH && !ends_word(at); length++) {
            key[length + 1] = read_key_letter(&at);
            Fit fit = ends_word(at) ? whole_word : FIT_BEGUN;
            add_under(index, key, length == PREFIX_LENGTH ? FIT_CERTAIN : fit, line);
        }
    }
}

static void add_by_words(const Index *index, const char *text, const char *line)
{
    g_autofree char *words = psk_dup_search_words(text);
    for (const char *word = words; *word; word = skip_word(word)) {
        char key[sizeof "q+" + LONGEST_KEY_WORD] = "q+";
        const char *at = word;
        for (guint length = 1; length <= LONGEST_KEY_WORD && !ends_word(at); length++)
            key[length + 1] = read_key_letter(&at);
        add_under(index, key, FIT_NEWS, line);
    }
}

static void add_word(const Index *index, const PskSiteWord *word)
{
    psk_calls_printf(index->calls, "{W|%s|%s|", word->key, word->text);
    if (word->rules)
        psk_calls_printf(index->calls, "%u", word->rules->len);
    psk_calls_printf(index->calls, "|%u}", word->phrases->len);
    add_by_beginnings(index, word->text, word->n_stories + word->phrases->len);
}

static void add_phrase(const Index *index, const PskSitePhrase *phrase)
{
    psk_calls_printf(index->calls, "{T|%s|", phrase->key);
    psk_calls_append_template(index->calls, phrase->template, PSK_SLOTS_IN_LINE);
    psk_calls_printf(index->calls, "|%u}", psk_list_get_length(phrase->pairs));
    add_by_beginnings(index, phrase->template, phrase->support);
}

static void add_entity(const Index *index, const PskSiteEntity *entity)
{
    psk_calls_printf(index->calls, "{N|%s|%s|%u|%u}", entity->key, entity->name,
                     psk_list_get_length(entity->events), psk_list_get_length(entity->bursts));
    add_by_beginnings(index, entity->name, entity->n_articles);
}

static void add_event(const Index *index, const PskSiteEvent *event)
{
    const PskEventHead *head = &event->cited->head;
    psk_calls_printf(index->calls, "{@%s.row}", event->key);
    const char *line = make_line(index, head->n_articles, event->words);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        add_by_words(index, head->args[slot], line);
}

static void add_story(const Index *index, const PskSiteStory *story)
{
    g_autofree char *words = psk_dup_search_words(story->headline);
    psk_calls_printf(index->calls, "{@%s.row}", story->key);
    add_by_words(index, words, make_line(index, story->story->n_articles, words));
}

static void add_entries(Index *index, PskEntryKind kind, guint most)
{
    const GPtrArray *entries = index->site->entries[kind];
    index->kind = kind;
    for (guint i = 0; i < MIN(entries->len, most); i++) {
        if (kind == PSK_ENTRY_WORD)
            add_word(index, entries->pdata[i]);
        else if (kind == PSK_ENTRY_PHRASE)
            add_phrase(index, entries->pdata[i]);
        else if (kind == PSK_ENTRY_ENTITY)
            add_entity(index, entries->pdata[i]);
        else if (kind == PSK_ENTRY_EVENT)
            add_event(index, entries->pdata[i]);
        else
            add_story(index, entries->pdata[i]);
    }
}

/* A line for each irregular form: the form and its lemma. */
static void append_forms(GString *calls, GHashTable *forms, const char *lemma)
{
    const GPtrArray *own = g_hash_table_lookup(forms, lemma);
    for (guint i = 0; i < psk_list_get_length(own); i++)
        psk_calls_printf(calls, "%s\t%s\n", (const char *)own->pdata[i], lemma);
}

/* A word list as lines of the same shape, with `prefix` before each entry. A slot stands for
 * nothing. */
static gboolean append_word_list(GString *calls, const char *name, const char *prefix,
                                 GError **error)
{
    g_autoptr(GHashTable) list = psk_word_list_load(name, error);
    if (!list)
        return FALSE;
    g_autoptr(GList) words = g_list_sort(g_hash_table_get_keys(list), (GCompareFunc)strcmp);
    for (const GList *word = words; word; word = word->next) {
        const char *value = g_hash_table_lookup(list, word->data);
        psk_calls_printf(calls, "%s%s\t%s\n", prefix, (const char *)word->data,
                         psk_read_slot(value) < 0 ? value : "");
    }
    return TRUE;
}

static gboolean add_forms(PskSite *site, GError **error)
{
    g_autoptr(GString) forms = g_string_new(NULL);
    g_autoptr(PskWordNet) wordnet = psk_wordnet_load(error);
    if (!wordnet || !append_word_list(forms, "search-words.txt", "", error) ||
        !append_word_list(forms, "endings.txt", "-", error))
        return FALSE;
    g_autoptr(GHashTable) of_nouns = psk_wordnet_map_irregular_forms(wordnet, PSK_WORDNET_NOUN);
    g_autoptr(GHashTable) of_verbs = psk_wordnet_map_irregular_forms(wordnet, PSK_WORDNET_VERB);
    g_autoptr(PskMap) seen = psk_map_new(0);
    const GPtrArray *phrases = site->entries[PSK_ENTRY_PHRASE];
    for (guint i = 0; i < phrases->len; i++) {
        g_autofree char *words =
            psk_dup_search_words(((PskSitePhrase *)phrases->pdata[i])->template);
        for (const char *word = words; *word; word = skip_word(word)) {
            if (!psk_map_add(seen, psk_hash_bytes(word, strcspn(word, " "))))
                continue;
            g_autofree char *lemma = g_strndup(word, strcspn(word, " "));
            append_forms(forms, of_nouns, lemma);
            append_forms(forms, of_verbs, lemma);
        }
    }
    psk_site_add_table(site, "x-forms", g_string_truncate(forms, MAX(forms->len, 1) - 1));
    return TRUE;
}

gboolean psk_site_gather_search(PskSite *site, GError **error)
{
    g_autoptr(PskMap) records = psk_map_new(sizeof(Record *));
    g_autoptr(GString) calls = g_string_new(NULL);
    Index index = {site, records, .calls = calls};
    add_entries(&index, PSK_ENTRY_WORD, G_MAXUINT);
    add_entries(&index, PSK_ENTRY_PHRASE, G_MAXUINT);
    add_entries(&index, PSK_ENTRY_ENTITY, G_MAXUINT);
    add_entries(&index, PSK_ENTRY_EVENT, G_MAXUINT);
    add_entries(&index, PSK_ENTRY_STORY, PSK_MOST_SEARCHED_STORIES);
    return add_forms(site, error);
}

void psk_write_search_record(PskWriter *writer, GString *calls, gconstpointer entry)
{
    for (const Link *link = ((const Record *)entry)->first; link; link = link->next)
        g_string_append(g_string_append(calls, link->line), link->next ? "\n" : "");
}
