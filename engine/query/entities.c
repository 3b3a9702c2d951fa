/* Completion. Names are compared folded: in lower case, without accents, dots or apostrophes, and
 * with a space before every word. */
#include "query/corpus.h"

#include "query/state.h"

typedef struct {
    char *name;
    char *folded;
    char *others; /* the names that were merged into it, folded; or NULL */
    guint n_articles;
    guint n_with_name; /* the articles behind the spelling in `name` */
} Entity;

typedef struct {
    const PskCorrections *corrections;
    GHashTable *places; /* from a folded name to its index + 1 */
    GArray *entities;
} EntityCounts;

static void clear_entity(gpointer data)
{
    Entity *entity = data;
    g_free(entity->name);
    g_free(entity->folded);
    g_free(entity->others);
}

static char *dup_folded(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *plain = g_str_is_ascii(valid) ? g_steal_pointer(&valid)
                                                   : g_utf8_normalize(valid, -1, G_NORMALIZE_ALL);
    GString *folded = g_string_new(NULL);
    gboolean starts_word = TRUE;
    for (const char *next = plain; *next; next = g_utf8_next_char(next)) {
        gunichar letter = g_utf8_get_char(next);
        if (g_unichar_isalnum(letter)) {
            if (starts_word)
                g_string_append_c(folded, ' ');
            g_string_append_unichar(folded, g_unichar_tolower(letter));
            starts_word = FALSE;
        } else if (!g_unichar_ismark(letter) && letter != '.' && letter != '\'' && letter != U'’') {
            starts_word = TRUE;
        }
    }
    return g_string_free(folded, FALSE);
}

static char *dup_others(const PskCorrections *corrections, const char *name)
{
    g_autoptr(GPtrArray) names = psk_corrections_list_names(corrections, name);
    if (names->len == 1)
        return NULL;
    g_ptr_array_add(names, NULL);
    g_autofree char *joined = g_strjoinv(" ", (char **)names->pdata);
    return dup_folded(joined);
}

static void count_name(EntityCounts *counts, const char *written, guint n_articles)
{
    const char *name = psk_corrections_choose_name(counts->corrections, written);
    g_autofree char *folded = dup_folded(name);
    if (!*folded || psk_corrections_hide(counts->corrections, (const char *[]){name, ""}))
        return;
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(counts->places, folded));
    if (place == 0) {
        Entity entity = {g_strdup(name), g_steal_pointer(&folded),
                         dup_others(counts->corrections, name)};
        place = g_array_append_val(counts->entities, entity)->len;
        g_hash_table_insert(counts->places, entity.folded, GUINT_TO_POINTER(place));
    }
    Entity *entity = &g_array_index(counts->entities, Entity, place - 1);
    entity->n_articles += n_articles;
    if (n_articles > entity->n_with_name) {
        g_free(entity->name);
        entity->name = g_strdup(name);
        entity->n_with_name = n_articles;
    }
}

static gboolean count_event(const PskEventHead *head, const char *const *outlets, gpointer counts)
{
    count_name(counts, head->args[0], head->n_articles);
    count_name(counts, head->args[1], head->n_articles);
    return TRUE;
}

static gboolean count_burst(const PskBurst *burst, gpointer counts)
{
    count_name(counts, burst->names[0], burst->n_articles);
    count_name(counts, burst->names[1], burst->n_articles);
    return TRUE;
}

static int compare_entities(gconstpointer a, gconstpointer b)
{
    const Entity *first = a, *second = b;
    if (first->n_articles != second->n_articles)
        return first->n_articles > second->n_articles ? -1 : 1;
    return strcmp(first->folded, second->folded);
}

static GArray *take_counts(const PskQuery *query, GError **error)
{
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) entities = g_array_new(FALSE, FALSE, sizeof(Entity));
    g_array_set_clear_func(entities, clear_entity);
    EntityCounts counts = {query->corrections, places, entities};
    const PskResult *result = query->result;
    if (!psk_result_for_each_event(result, G_MININT32, G_MAXINT32, count_event, &counts, error) ||
        !psk_result_for_each_burst(result, G_MININT32, G_MAXINT32, count_burst, &counts, error))
        return NULL;
    g_array_sort(entities, compare_entities);
    return g_steal_pointer(&entities);
}

static gboolean has_beginnings(const char *folded, const char *beginnings)
{
    for (const char *word = beginnings; *word;) {
        gsize length = 1 + strcspn(word + 1, " ");
        if (!memmem(folded, strlen(folded), word, length))
            return FALSE;
        word += length;
    }
    return TRUE;
}

GArray *psk_query_complete_entity(PskQuery *query, const char *typed, guint most, PskArena *arena,
                                  GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    if (hold && !query->entities)
        query->entities = take_counts(query, error);
    if (!hold || !query->entities)
        return NULL;
    g_autofree char *beginnings = dup_folded(typed);
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(PskNameCount));
    for (guint i = 0; i < query->entities->len && (most == 0 || rows->len < most); i++) {
        const Entity *entity = &g_array_index(query->entities, Entity, i);
        if (has_beginnings(entity->others ? entity->others : entity->folded, beginnings)) {
            PskNameCount row = {psk_arena_string(arena, entity->name, -1), entity->n_articles};
            g_array_append_val(rows, row);
        }
    }
    return rows;
}
