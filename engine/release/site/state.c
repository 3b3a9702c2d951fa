#include "release/site/state.h"

#include "query/ranking.h"

gpointer psk_site_add_entry(PskSite *site, PskEntryKind kind, const char *key, gsize size)
{
    PskEntry *entry = psk_arena_alloc(site->arena, size);
    entry->key = psk_arena_string(site->arena, key, -1);
    g_ptr_array_add(site->entries[kind], entry);
    return entry;
}

gpointer psk_site_get_entry(PskSite *site, PskEntryKind kind, const char *key, gsize size)
{
    PskEntry *entry = g_hash_table_lookup(site->by_key, key);
    if (!entry) {
        entry = psk_site_add_entry(site, kind, key, size);
        g_hash_table_insert(site->by_key, (gpointer)entry->key, entry);
    }
    return entry;
}

void psk_site_add_to_list(PskSite *site, GPtrArray **list, gconstpointer item)
{
    if (!*list)
        g_ptr_array_add(site->lists, *list = g_ptr_array_new());
    if ((*list)->len == 0 || (*list)->pdata[(*list)->len - 1] != item)
        g_ptr_array_add(*list, (gpointer)item);
}

GPtrArray *psk_site_list_first(const PskSite *site, PskEntryKind kind, guint most)
{
    GPtrArray *first = g_ptr_array_new();
    for (guint i = 0; i < MIN(site->entries[kind]->len, most); i++)
        g_ptr_array_add(first, site->entries[kind]->pdata[i]);
    return first;
}

PskSitePhrase *psk_site_find_phrase(const PskSite *site, const char *template)
{
    g_autofree char *key = psk_dup_phrase_key(template);
    return g_hash_table_lookup(site->by_key, key);
}

PskSiteEntity *psk_site_find_entity(const PskSite *site, const char *name)
{
    g_autofree char *key = psk_dup_entity_key(name);
    return g_hash_table_lookup(site->by_key, key);
}

PskSiteStory *psk_site_find_story(const PskSite *site, guint64 id)
{
    const guint *rank = id ? psk_map_find(site->release->story_ranks, id) : NULL;
    return rank ? site->entries[PSK_ENTRY_STORY]->pdata[*rank] : NULL;
}

PskSiteRule *psk_site_find_rule(const PskSite *site, const char *first, const char *second)
{
    PskSiteRule *const *rule = psk_map_find(site->rules, psk_templates_identify(first, second));
    return rule ? *rule : NULL;
}

PskSiteDay *psk_site_find_day(const PskSite *site, PskDate date)
{
    PskSiteDay *const *day = psk_map_find(site->days, (guint64)date);
    return day ? *day : NULL;
}

PskSitePhrase *psk_site_get_phrase(PskSite *site, const char *template, const char *head)
{
    g_autofree char *key = psk_dup_phrase_key(template);
    PskSitePhrase *phrase = psk_site_get_entry(site, PSK_ENTRY_PHRASE, key, sizeof *phrase);
    if (!phrase->template)
        phrase->template =
            psk_template_remap(template, psk_template_get_map(template), site->arena);
    if (!phrase->word && head && *head) {
        g_autofree char *word_key = psk_dup_word_key(head);
        phrase->word = psk_site_get_entry(site, PSK_ENTRY_WORD, word_key, sizeof(PskSiteWord));
        phrase->word->text = phrase->word->text ? phrase->word->text : head;
    }
    return phrase;
}

PskSiteEntity *psk_site_get_entity(PskSite *site, const char *name)
{
    g_autofree char *key = psk_dup_entity_key(name);
    PskSiteEntity *entity = psk_site_get_entry(site, PSK_ENTRY_ENTITY, key, sizeof *entity);
    if (!entity->name)
        *entity =
            (PskSiteEntity){entity->key, name, .first_day = G_MAXINT32, .last_day = G_MININT32};
    return entity;
}

void psk_site_add_table(PskSite *site, const char *key, const GString *text)
{
    PskSiteTable *table = psk_site_get_entry(site, PSK_ENTRY_TABLE, key, sizeof *table);
    table->text = psk_arena_string(site->arena, text->str, (gssize)text->len);
}
