/* The site's files of HTML, its style sheet and its script. */
#include "base/data.h"
#include "base/url.h"
#include "config.h"
#include "draw/svg.h"
#include "release/output/parallel.h"
#include "release/site/page-templates.h"
#include "release/site/paged-list.h"
#include "release/site/sections.h"
#include "release/site/site.h"

/* In the order in which they are joined. */
static const char *const scripts[] = {
    "shards", "templates", "place", "words", "search", "series",
    "graph",  "inspector", "entry", "list",  "main",
};

static const char *const style_sheets[] = {"base", "entries", "figures", "lists", "home", "narrow"};

typedef struct {
    char *name; /* its path in the release */
    char *title;
    PskWriteFunc write;
    gconstpointer item;
} Page;

typedef struct {
    const PskSite *site;
    PskPageTemplates *templates;
    GArray *pages;
    GString *opening; /* of the call that lays every page out */
} Pages;

/* A page that entries share. */
typedef struct {
    PskEntryKind kind;
    GPtrArray *leading;
} SharedPage;

static gboolean append_sources(GString *text, const char *folder, const char *const *names,
                               guint n_names, const char *ending, GError **error)
{
    for (guint i = 0; i < n_names; i++) {
        g_autofree char *name = g_strconcat("site/", folder, "/", names[i], ending, NULL);
        g_autofree char *path = psk_data_dup_path(name);
        g_autofree char *source = NULL;
        if (!g_file_get_contents(path, &source, NULL, error))
            return FALSE;
        g_string_append_c(g_string_append(text, source), '\n');
    }
    return TRUE;
}

static gboolean write_stamped(const PskSite *site, const char *name, const GString *text,
                              GError **error)
{
    g_checksum_update(site->stamp, (const guchar *)text->str, (gssize)text->len);
    return psk_folder_write(site->release->folder, name, text->str, (gssize)text->len, error);
}

static gboolean write_script(const Pages *pages, GError **error)
{
    g_autoptr(GString) text = g_string_new("\"use strict\";\nconst TEMPLATES = ");
    psk_page_templates_append_json(pages->templates, text);
    return append_sources(g_string_append(text, ";\n"), "script", scripts, G_N_ELEMENTS(scripts),
                          ".js", error) &&
           write_stamped(pages->site, "site/script.js", text, error);
}

/* The legends are HTML, so they need the drawings' colours as variables too. */
static void append_colours(GString *text, PskTheme theme)
{
    psk_theme_append_css(theme, text);
    g_string_append(text, ":root {");
    for (PskRole role = PSK_ROLE_CHOSEN; role < PSK_N_ROLES; role++)
        g_string_append_printf(text, " --%s: #%06x;", psk_role_get_name(role),
                               psk_role_get_colour(role, theme));
    g_string_append(text, " }\n");
}

static gboolean write_style(const PskSite *site, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!append_sources(text, "style", style_sheets, G_N_ELEMENTS(style_sheets), ".css", error))
        return FALSE;
    append_colours(text, PSK_THEME_LIGHT);
    append_colours(g_string_append(text, "@media screen and (prefers-color-scheme: dark) {\n"),
                   PSK_THEME_DARK);
    return write_stamped(site, "site/style.css", g_string_append(text, "}\n"), error);
}

static gboolean load_templates(const Pages *pages, const char *const *names, GError **error)
{
    for (; *names; names++) {
        g_autofree char *name = g_strconcat("site/templates/", *names, ".html", NULL);
        g_autofree char *path = psk_data_dup_path(name);
        if (!psk_page_templates_load(pages->templates, path, error))
            return FALSE;
    }
    return TRUE;
}

static void append_opening(GString *calls, const PskSite *site)
{
    const PskProvenance *corpus = &site->release->summary->provenance;
    const PskCredits *credits = &site->release->options.credits;
    g_string_append(calls, "{page|");
    for (guint kind = 0; kind < PSK_N_ENTRY_KINDS; kind++)
        g_string_append_printf(calls, "%s%c%u", kind > 0 ? " " : "",
                               psk_entry_kind_get_class(kind)->letter, site->n_shards[kind]);
    g_string_append_printf(calls, "|%.8s", g_checksum_get_string(site->stamp));
    psk_calls_printf(calls, "|%s|{footer|%s|%s|%s|%s|%s}", credits->title,
                     psk_calls_date(corpus->first_day).text, psk_calls_date(corpus->last_day).text,
                     PSK_VERSION, credits->license,
                     psk_calls_flag(psk_link_is_safe(credits->license)));
}

static gboolean write_page(guint item, guint worker, gpointer data, GError **error)
{
    const Pages *pages = data;
    const Page *page = &g_array_index(pages->pages, Page, item);
    g_autoptr(GString) calls = g_string_new(pages->opening->str);
    g_autofree char *section = g_strndup(page->name, strcspn(page->name, "/."));
    psk_calls_printf(calls, "|%s|%s|", section, page->title);
    PskWriter writer = {pages->site, page->item, NULL, pages->site->worker_arenas->pdata[worker]};
    page->write(&writer, calls, page->item);
    g_autoptr(GString) html = g_string_new(NULL);
    if (!psk_task_settle(TRUE, writer.error, error) ||
        !psk_page_templates_expand(pages->templates, g_string_append_c(calls, '}')->str,
                                   strchr(page->name, '/') ? "../" : "", html, error))
        return FALSE;
    g_string_append_c(html, '\n');
    return psk_folder_write(pages->site->release->folder, page->name, html->str, (gssize)html->len,
                            error);
}

static void clear_page(gpointer page)
{
    g_free(((Page *)page)->name);
    g_free(((Page *)page)->title);
}

/* Without a title, it has its folder's name. */
static void add_page(GArray *pages, const char *folder, const char *file, const char *title,
                     PskWriteFunc write, gconstpointer item)
{
    Page page = {g_build_filename(folder, file, NULL), g_strdup(title ? title : folder), write,
                 item};
    *page.title = g_ascii_toupper(*page.title);
    g_array_append_val(pages, page);
}

static void write_shared_page(PskWriter *writer, GString *calls, gconstpointer item)
{
    const SharedPage *page = item;
    g_string_append(calls, "{entries|");
    for (guint i = 0; i < psk_list_get_length(page->leading) && !writer->error; i++) {
        writer->entry = page->leading->pdata[i];
        psk_calls_printf(calls, "{entry|%s|", ((const PskEntry *)writer->entry)->key);
        psk_entry_kind_get_class(page->kind)->write(writer, calls, writer->entry);
        g_string_append_c(calls, '}');
    }
    g_string_append_c(calls, '}');
}

static void add_shared_pages(PskSite *site, PskEntryKind kind, GArray *pages)
{
    SharedPage *shared[PSK_SHARED_PAGES] = {NULL};
    for (guint i = 0; i < site->entries[kind]->len; i++) {
        const PskEntry *entry = site->entries[kind]->pdata[i];
        guint number = psk_hash_key(entry->key, strlen(entry->key)) % PSK_SHARED_PAGES;
        if (!shared[number]) {
            shared[number] = psk_arena_copy(site->arena, &(SharedPage){kind}, sizeof(SharedPage));
            g_autofree char *file = g_strdup_printf("%02x.html", number);
            add_page(pages, psk_entry_kind_get_class(kind)->folder, file, NULL, write_shared_page,
                     shared[number]);
        }
        if (i < site->n_leading[kind])
            psk_site_add_to_list(site, &shared[number]->leading, entry);
    }
}

static void add_list_pages(PskSite *site, PskEntryKind kind, GArray *pages)
{
    for (guint number = 1; number <= psk_site_count_list_pages(site, kind); number++) {
        g_autofree char *file = psk_dup_list_page_name(number);
        add_page(pages, psk_entry_kind_get_class(kind)->folder, file, NULL, psk_write_list_page,
                 psk_arena_copy(site->arena, &(PskListPage){kind, number}, sizeof(PskListPage)));
    }
}

static void list_pages(PskSite *site, GArray *pages)
{
    add_page(pages, "", "index.html", "", psk_write_home, NULL);
    add_page(pages, "words", "index.html", "Dictionary", psk_write_word_index, NULL);
    add_page(pages, "phrases", "index.html", NULL, psk_write_phrase_index, NULL);
    add_page(pages, "stories", "timeline.html", NULL, psk_write_story_timeline, NULL);
    add_page(pages, "days", "index.html", NULL, psk_write_calendar, NULL);
    if (site->release->new_pairs)
        add_page(pages, "pairs", "changes.html", "New and gone", psk_write_changes, NULL);
    for (guint i = 0; i < site->entries[PSK_ENTRY_DAY]->len; i++) {
        const PskSiteDay *day = site->entries[PSK_ENTRY_DAY]->pdata[i];
        g_autofree char *file = g_strconcat(psk_date_format(day->day.date).text, ".html", NULL);
        add_page(pages, "days", file, psk_calls_date(day->day.date).text, psk_write_day, day);
    }
    for (guint kind = 0; kind < PSK_N_LINKED_KINDS; kind++) {
        add_shared_pages(site, kind, pages);
        if (psk_entry_kind_is_ranked(kind))
            add_list_pages(site, kind, pages);
    }
}

gboolean psk_site_write_pages(PskSite *site, GError **error)
{
    /* The script gets only the templates that it and the shards call. */
    static const char *const shared[] = {"parts", "lexicon", "news", "script", NULL};
    static const char *const plain[] = {"pages", "home", NULL};
    g_autoptr(PskPageTemplates) templates = psk_page_templates_new();
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Page));
    g_array_set_clear_func(list, clear_page);
    g_autoptr(GString) opening = g_string_new(NULL);
    Pages pages = {site, templates, list, opening};
    if (!psk_task_report(site->task, "Writing the pages", 0, 0, error) ||
        !load_templates(&pages, shared, error) || !write_script(&pages, error) ||
        !load_templates(&pages, plain, error) || !write_style(site, error))
        return FALSE;
    append_opening(opening, site);
    list_pages(site, list);
    return psk_try_each(site->task, list->len, write_page, &pages, error);
}
