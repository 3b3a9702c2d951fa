#include "release/site/pages.h"

#include "base/arena.h"
#include "base/data.h"
#include "draw/svg.h"
#include "release/site/keys.h"
#include "release/site/page-templates.h"
#include "release/site/shards.h"

enum { N_ASSETS = 2, FILES_PER_REPORT = 64 };

/* In the order in which they are joined. */
static const char *const scripts[] = {"site/script/shards.js", "site/script/templates.js",
                                      "site/script/words.js",  "site/script/search.js",
                                      "site/script/entry.js",  "site/script/list.js",
                                      "site/script/main.js"};

typedef struct {
    const char *name;
    const char *title;
    const char *calls;
} Page;

struct PskPages {
    PskArena *arena;
    GArray *pages;
    GHashTable *records;
    GPtrArray *keys; /* of the records, in the order of their coming */
    gsize records_size;
    guint n_shared;
    GString *shared[PSK_N_ENTRY_KINDS][PSK_SHARED_PAGES]; /* the leading entries; NULL if unused */
};

typedef struct {
    const PskPages *pages;
    const GString *footer;
    PskFolder *folder;
    const PskTask *task;
    PskPageTemplates *templates;
    guint n_shards;
    /* Of the script, the style sheet and the shards. Its first digits end their addresses, so that
     * no cache mixes two releases. */
    GChecksum *checksum;
    guint n_written;
    guint n_files;
} Writer;

const char *psk_entry_kind_get_folder(PskEntryKind kind)
{
    static const char *const folders[] = {"pairs", "phrases", "events", "entities", "clusters"};
    return folders[kind];
}

PskPages *psk_pages_new(void)
{
    PskPages *pages = g_new0(PskPages, 1);
    pages->arena = psk_arena_new();
    pages->pages = g_array_new(FALSE, FALSE, sizeof(Page));
    pages->records = g_hash_table_new(g_str_hash, g_str_equal);
    pages->keys = g_ptr_array_new();
    return pages;
}

void psk_pages_free(PskPages *pages)
{
    for (guint kind = 0; kind < PSK_N_ENTRY_KINDS; kind++)
        for (guint i = 0; i < PSK_SHARED_PAGES; i++)
            psk_calls_free(pages->shared[kind][i]);
    g_ptr_array_unref(pages->keys);
    g_hash_table_unref(pages->records);
    g_array_unref(pages->pages);
    psk_arena_free(pages->arena);
    g_free(pages);
}

void psk_pages_add(PskPages *pages, const char *name, const char *title, const GString *calls)
{
    Page page = {psk_arena_string(pages->arena, name, -1),
                 psk_arena_string(pages->arena, title, -1),
                 psk_arena_string(pages->arena, calls->str, (gssize)calls->len)};
    g_array_append_val(pages->pages, page);
}

void psk_pages_add_record(PskPages *pages, const char *key, const GString *calls)
{
    char *kept = psk_arena_string(pages->arena, key, -1);
    g_hash_table_insert(pages->records, kept,
                        psk_arena_string(pages->arena, calls->str, (gssize)calls->len));
    g_ptr_array_add(pages->keys, kept);
    pages->records_size += calls->len;
}

gboolean psk_pages_has_record(const PskPages *pages, const char *key)
{
    return g_hash_table_contains(pages->records, key);
}

void psk_pages_add_entry(PskPages *pages, PskEntryKind kind, const char *key, const GString *calls,
                         gboolean is_leading)
{
    GString **page = &pages->shared[kind][psk_hash_key(key, strlen(key)) % PSK_SHARED_PAGES];
    if (!*page) {
        *page = g_string_new(NULL);
        pages->n_shared++;
    }
    if (is_leading)
        psk_calls_printf(*page, "{entry|%s|%p}", key, calls);
    else
        psk_pages_add_record(pages, key, calls);
}

static gboolean write_file(Writer *writer, const char *name, const GString *text, GError **error)
{
    return (writer->n_written++ % FILES_PER_REPORT != 0 ||
            psk_task_report(writer->task, "Writing the site", writer->n_written - 1,
                            writer->n_files, error)) &&
           psk_folder_write(writer->folder, name, text->str, (gssize)text->len, error);
}

static gboolean write_stamped(Writer *writer, const char *name, const GString *text, GError **error)
{
    g_checksum_update(writer->checksum, (const guchar *)text->str, (gssize)text->len);
    return write_file(writer, name, text, error);
}

static gboolean append_source(GString *text, const char *name, GError **error)
{
    g_autofree char *path = psk_data_dup_path(name);
    g_autofree char *source = NULL;
    if (!g_file_get_contents(path, &source, NULL, error))
        return FALSE;
    g_string_append_printf(text, "%s\n", source);
    return TRUE;
}

static gboolean load_templates(const Writer *writer, const char *name, GError **error)
{
    g_autofree char *path = psk_data_dup_path(name);
    return psk_page_templates_load(writer->templates, path, error);
}

static gboolean write_script(Writer *writer, GError **error)
{
    g_autoptr(GString) text = g_string_new("\"use strict\";\nconst TEMPLATES = ");
    psk_page_templates_append_json(writer->templates, text);
    g_string_append(text, ";\n");
    for (guint i = 0; i < G_N_ELEMENTS(scripts); i++)
        if (!append_source(text, scripts[i], error))
            return FALSE;
    return write_stamped(writer, "site/script.js", text, error);
}

static gboolean write_style(Writer *writer, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!append_source(text, "site/style.css", error))
        return FALSE;
    psk_theme_append_css(PSK_THEME_LIGHT, text);
    psk_theme_append_css(
        PSK_THEME_DARK,
        g_string_append(text, "@media screen and (prefers-color-scheme: dark) {\n"));
    return write_stamped(writer, "site/style.css", g_string_append(text, "}\n"), error);
}

static gboolean write_page(Writer *writer, Page page, GError **error)
{
    g_autoptr(GString) calls = g_string_new(NULL);
    g_string_printf(calls, "{page|%u|%.8s|", writer->n_shards,
                    g_checksum_get_string(writer->checksum));
    g_autofree char *section = g_strndup(page.name, strcspn(page.name, "/."));
    psk_calls_printf(calls, "%s|%s|%p|", section, page.title, writer->footer);
    g_string_append_c(g_string_append(calls, page.calls), '}');
    g_autoptr(GString) html = g_string_new(NULL);
    return psk_page_templates_expand(writer->templates, calls->str,
                                     strchr(page.name, '/') ? "../" : "", html, error) &&
           write_file(writer, page.name, g_string_append_c(html, '\n'), error);
}

static gboolean write_shared_pages(Writer *writer, PskEntryKind kind, GError **error)
{
    g_autofree char *title = g_strdup(psk_entry_kind_get_folder(kind));
    *title = g_ascii_toupper(*title);
    for (guint i = 0; i < PSK_SHARED_PAGES; i++) {
        const GString *entries = writer->pages->shared[kind][i];
        if (!entries)
            continue;
        g_autofree char *name = g_strdup_printf("%s/%02x.html", psk_entry_kind_get_folder(kind), i);
        g_autofree char *calls = g_strconcat("{entries|", entries->str, "}", NULL);
        if (!write_page(writer, (Page){name, title, calls}, error))
            return FALSE;
    }
    return TRUE;
}

gboolean psk_pages_write(const PskPages *pages, const GString *footer, PskFolder *folder,
                         const PskTask *task, GError **error)
{
    g_autoptr(PskPageTemplates) templates = psk_page_templates_new(pages->records);
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    Writer writer = {
        pages, footer, folder, task, templates, psk_count_shards(pages->records_size), checksum};
    writer.n_files = N_ASSETS + pages->pages->len + pages->n_shared;
    /* The script gets only the templates that shards call. */
    gboolean ok = load_templates(&writer, "site/entries.html", error) &&
                  write_script(&writer, error) &&
                  load_templates(&writer, "site/pages.html", error) &&
                  load_templates(&writer, "site/home.html", error) && write_style(&writer, error) &&
                  psk_shards_write(pages->records, pages->keys, writer.n_shards, folder, checksum,
                                   task, error);
    for (guint i = 0; ok && i < pages->pages->len; i++)
        ok = write_page(&writer, g_array_index(pages->pages, Page, i), error);
    for (guint kind = 0; ok && kind < PSK_N_ENTRY_KINDS; kind++)
        ok = write_shared_pages(&writer, kind, error);
    return ok;
}
