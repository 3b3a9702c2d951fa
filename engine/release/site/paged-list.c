#include "release/site/paged-list.h"

#include "release/site/keys.h"

enum { ROWS_PER_RECORD = 400 };

static guint divide_up(guint count, guint size)
{
    return (count + size - 1) / size;
}

static char *dup_page_name(guint page)
{
    return page == 1 ? g_strdup("index.html") : g_strdup_printf("page-%u.html", page);
}

static void add_page(PskPagedList *list)
{
    guint page = MAX(divide_up(list->n_added, list->rows_per_page), 1);
    guint n_pages = CLAMP(divide_up(list->n_rows, list->rows_per_page), 1, list->most_pages);
    if (page > n_pages)
        return;
    g_autofree char *before = page > 1 ? dup_page_name(page - 1) : g_strdup("");
    g_autofree char *after = page < n_pages ? dup_page_name(page + 1) : g_strdup("");
    g_autoptr(GString) calls = g_string_new(NULL);
    psk_calls_printf(calls, "{%s-list|%u|%s|{listing|%s|", list->name, list->n_rows,
                     psk_calls_flag(list->is_calibrated), list->name);
    g_string_append_printf(calls, "%u|%u|%s", divide_up(list->n_rows, ROWS_PER_RECORD),
                           list->n_added, list->page ? list->page->str : "");
    psk_calls_printf(calls, "|%u|%u|%s|%s|%s}}", page, n_pages, before, after,
                     psk_calls_flag(page == n_pages && list->n_added < list->n_rows));

    g_autofree char *file = dup_page_name(page);
    g_autofree char *name = g_strconcat(list->name, "/", file, NULL);
    psk_pages_add(list->pages, name, list->title, calls);
    g_clear_pointer(&list->page, psk_calls_free);
}

static void add_record(PskPagedList *list)
{
    g_autofree char *key =
        g_strdup_printf("r-%s-%u", list->name, (list->n_added - 1) / ROWS_PER_RECORD);
    psk_pages_add_record(list->pages, key, list->record);
    g_clear_pointer(&list->record, psk_calls_free);
}

void psk_paged_list_add(PskPagedList *list, const GString *row, PskRowFacts facts)
{
    if (list->n_added++ < (guint64)list->most_pages * list->rows_per_page) {
        list->page = list->page ? list->page : g_string_new(NULL);
        psk_calls_printf(list->page, "%p\n", row);
        if (list->n_added % list->rows_per_page == 0)
            add_page(list);
    }
    list->record = list->record ? g_string_append_c(list->record, '\n') : g_string_new(NULL);
    g_autofree char *words = psk_dup_search_words(facts.text);
    g_string_append_printf(list->record, "%u\t%u\t%s\t%s\t%s", facts.percent, facts.n_events,
                           psk_calls_flag(facts.is_diverse), words, row->str);
    if (list->n_added % ROWS_PER_RECORD == 0)
        add_record(list);
}

void psk_paged_list_finish(PskPagedList *list)
{
    if (list->page || list->n_added == 0)
        add_page(list);
    if (list->record)
        add_record(list);
}
