#include "extract/word-table.h"

#include "base/data.h"

#define AS_FILE(name, file) "extract/" file ".txt",
static const char *const list_files[] = {PSK_WORD_CLASS_LIST(AS_FILE)};
static const char *const names_file = "extract/names.txt";

/* Open addressing, at most a quarter full, so that most misses end at their first slot. */
enum { SLOTS_PER_ENTRY = 4 };

/* Most keys are in no list. A bit for each entry turns them away without a visit to the slots,
 * which the parser's work has pushed out of the processor's cache. */
enum { FILTER_KEY_BITS = 16, WORD_BITS = 64 };

typedef struct {
    guint64 key;
    PskWordBits classes; /* none in an empty slot */
} Slot;

struct PskWordTable {
    guint64 filter[(1 << FILTER_KEY_BITS) / WORD_BITS];
    Slot *slots;
    guint64 mask;
    guint64 stamp;
    PskWordTable *names; /* apart, so that the table that every word visits stays small */
    PskPredicateBuilder *builder;
};

static Slot *find_slot(const PskWordTable *table, guint64 key)
{
    gsize slot = (key ^ (key >> 32)) & table->mask;
    while (table->slots[slot].classes && table->slots[slot].key != key)
        slot = (slot + 1) & table->mask;
    return &table->slots[slot];
}

static guint find_filter_bit(guint64 key)
{
    return key * 0x9e3779b97f4a7c15U >> (WORD_BITS - FILTER_KEY_BITS);
}

static guint64 entry_key(const char *entry)
{
    gsize length = strcspn(entry, " ");
    guint64 key = psk_word_table_key(entry, length);
    while (entry[length]) {
        entry += length + 1;
        length = strcspn(entry, " ");
        key = psk_hash_join(key, psk_word_table_key(entry, length));
    }
    return key;
}

static void add_list(PskWordTable *table, GHashTable *list, PskWordBits class)
{
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, list);
    for (gpointer entry; g_hash_table_iter_next(&entries, &entry, NULL);) {
        guint64 key = entry_key(entry);
        Slot *slot = find_slot(table, key);
        *slot = (Slot){key, slot->classes | class};
        guint bit = find_filter_bit(key);
        table->filter[bit / WORD_BITS] |= (guint64)1 << bit % WORD_BITS;
        table->stamp += psk_hash_join(key, class);
    }
}

static PskWordTable *load_lists(const char *const *files, guint n, GError **error)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    gsize n_entries = 0;
    for (guint i = 0; i < n; i++) {
        GHashTable *list = psk_word_list_load(files[i], error);
        if (!list)
            return NULL;
        g_ptr_array_add(lists, list);
        n_entries += g_hash_table_size(list);
    }
    gsize n_slots = (gsize)1 << g_bit_storage(SLOTS_PER_ENTRY * n_entries);
    PskWordTable *table = g_new0(PskWordTable, 1);
    table->slots = g_new0(Slot, n_slots);
    table->mask = n_slots - 1;
    for (guint i = 0; i < lists->len; i++)
        add_list(table, lists->pdata[i], (PskWordBits)1 << i);
    return table;
}

PskWordTable *psk_word_table_load(GError **error)
{
    g_autoptr(PskWordTable) table = load_lists(list_files, PSK_N_WORD_LISTS, error);
    if (!table)
        return NULL;
    table->names = load_lists(&names_file, 1, error);
    table->builder = table->names ? psk_predicate_builder_new(error) : NULL;
    return table->builder ? g_steal_pointer(&table) : NULL;
}

void psk_word_table_free(PskWordTable *table)
{
    g_clear_pointer(&table->names, psk_word_table_free);
    g_clear_pointer(&table->builder, psk_predicate_builder_free);
    g_free(table->slots);
    g_free(table);
}

guint64 psk_word_table_get_stamp(const PskWordTable *table)
{
    return psk_hash_join(psk_hash_join(table->stamp, table->names->stamp),
                         psk_predicate_builder_get_stamp(table->builder));
}

PskWordBits psk_word_table_lookup(const PskWordTable *table, guint64 key)
{
    guint bit = find_filter_bit(key);
    return table->filter[bit / WORD_BITS] >> bit % WORD_BITS & 1 ? find_slot(table, key)->classes
                                                                 : 0;
}

gboolean psk_word_table_has_name(const PskWordTable *table, guint64 key)
{
    return psk_word_table_lookup(table->names, key) != 0;
}

const PskPredicateBuilder *psk_word_table_get_builder(const PskWordTable *table)
{
    return table->builder;
}
