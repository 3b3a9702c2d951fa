#include "extract/lexicon.h"

#include "core/data.h"

#define AS_FILE(name, file) "extract/" file ".txt",
static const char *const list_files[] = {PSK_WORD_CLASS_LIST(AS_FILE)};

/* Open addressing, at most a quarter full, so that most misses end at their first slot. */
enum { SLOTS_PER_ENTRY = 4 };

struct PskLexicon {
    guint64 *keys;
    PskWordClasses *classes; /* none in an empty slot */
    guint64 mask;
    guint64 stamp;
};

static gsize find_slot(const PskLexicon *lexicon, guint64 key)
{
    gsize slot = (key ^ (key >> 32)) & lexicon->mask;
    while (lexicon->classes[slot] && lexicon->keys[slot] != key)
        slot = (slot + 1) & lexicon->mask;
    return slot;
}

static guint64 entry_key(const char *entry)
{
    const char *space = strchr(entry, ' ');
    if (!space)
        return psk_word_key(entry, strlen(entry));
    return psk_hash_join(psk_word_key(entry, space - entry),
                         psk_word_key(space + 1, strlen(space + 1)));
}

static void add_list(PskLexicon *lexicon, GHashTable *list, PskWordClasses class)
{
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, list);
    for (gpointer entry; g_hash_table_iter_next(&entries, &entry, NULL);) {
        guint64 key = entry_key(entry);
        gsize slot = find_slot(lexicon, key);
        lexicon->keys[slot] = key;
        lexicon->classes[slot] |= class;
        lexicon->stamp += psk_hash_join(key, class);
    }
}

PskLexicon *psk_lexicon_load(GError **error)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    gsize n_entries = 0;
    for (guint i = 0; i < PSK_N_WORD_LISTS; i++) {
        GHashTable *list = psk_word_list_load(list_files[i], error);
        if (!list)
            return NULL;
        g_ptr_array_add(lists, list);
        n_entries += g_hash_table_size(list);
    }
    gsize n_slots = (gsize)1 << g_bit_storage(SLOTS_PER_ENTRY * n_entries);
    PskLexicon *lexicon = g_new0(PskLexicon, 1);
    lexicon->keys = g_new0(guint64, n_slots);
    lexicon->classes = g_new0(PskWordClasses, n_slots);
    lexicon->mask = n_slots - 1;
    for (guint i = 0; i < lists->len; i++)
        add_list(lexicon, lists->pdata[i], 1U << i);
    return lexicon;
}

void psk_lexicon_free(PskLexicon *lexicon)
{
    g_free(lexicon->keys);
    g_free(lexicon->classes);
    g_free(lexicon);
}

guint64 psk_lexicon_get_stamp(const PskLexicon *lexicon)
{
    return lexicon->stamp;
}

PskWordClasses psk_lexicon_lookup(const PskLexicon *lexicon, guint64 key)
{
    return lexicon->classes[find_slot(lexicon, key)];
}
