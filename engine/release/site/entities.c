/* A page for each entity with its bursts and events. The leading ones have their series. */
#include "base/order.h"
#include "release/site/figures.h"

#include <string.h>

PskEntityNotes *psk_site_note_entity(PskSite *site, const char *name)
{
    g_autofree char *key = psk_dup_entity_key(name);
    PskEntityNotes *entity = g_hash_table_lookup(site->entities, key);
    if (!entity) {
        entity = g_new(PskEntityNotes, 1);
        *entity = (PskEntityNotes){g_steal_pointer(&key), name};
        g_hash_table_insert(site->entities, entity->key, entity);
    }
    return entity;
}

void psk_sketch_entity(GString *sketch, const PskEntityNotes *entity, const char *name)
{
    psk_sketch(sketch, "{n|%s|%s}", entity->key, name);
}

static int compare_entities(gconstpointer first, gconstpointer second)
{
    const PskEntityNotes *a = *(PskEntityNotes *const *)first;
    const PskEntityNotes *b = *(PskEntityNotes *const *)second;
    int order = PSK_COMPARE(b->n_articles, a->n_articles);
    return order ? order : strcmp(a->key, b->key);
}

gboolean psk_site_add_entities(PskSite *site, GError **error)
{
    g_autoptr(GPtrArray) entities = psk_site_sort_notes(site->entities, compare_entities);
    g_autoptr(GString) sketch = g_string_new(NULL);
    for (guint i = 0; i < entities->len; i++) {
        const PskEntityNotes *entity = entities->pdata[i];
        psk_sketch(g_string_truncate(sketch, 0), "{entity|%s|", entity->name);
        psk_sketch_happenings(sketch, &entity->happenings);
        if (i < site->n_leading[PSK_ENTRY_ENTITY] &&
            !psk_sketch_series(g_string_append_c(sketch, '|'), site, entity->name, NULL, NULL,
                               error))
            return FALSE;
        psk_pages_add_entry(site->pages, PSK_ENTRY_ENTITY, entity->key,
                            g_string_append_c(sketch, '}'), i < site->n_leading[PSK_ENTRY_ENTITY]);
        psk_sketch(g_string_truncate(sketch, 0), "{N|%s|%s|%u|%u}", entity->key, entity->name,
                   entity->happenings.events.n_rows, entity->happenings.bursts.n_rows);
        psk_search_index_add(site->search, entity->name, entity->n_articles, sketch);
    }
    return TRUE;
}
