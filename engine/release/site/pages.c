#include "release/site/pages.h"

#include "base/arena.h"
#include "base/data.h"
#include "draw/svg.h"
#include "release/site/parts.h"
#include "release/site/pieces.h"

#include <string.h>

enum { N_ASSETS = 2, FILES_PER_REPORT = 64 };

/* In the order in which they are joined. */
static const char *const scripts[] = {"pieces.js", "sketch.js", "words.js", "search.js",
                                      "entry.js",  "list.js",   "main.js"};

typedef struct {
    const char *name;
    const char *title;
    const char *sketch;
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
    PskParts *parts;
    guint n_pieces;
    /* Of the script, the style sheet and the pieces. Its first digits end their addresses, so that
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
            psk_sketch_free(pages->shared[kind][i]);
    g_ptr_array_unref(pages->keys);
    g_hash_table_unref(pages->records);
    g_array_unref(pages->pages);
    psk_arena_free(pages->arena);
    g_free(pages);
}

void psk_pages_add(PskPages *pages, const char *name, const char *title, const GString *sketch)
{
    Page page = {psk_arena_string(pages->arena, name, -1),
                 psk_arena_string(pages->arena, title, -1),
                 psk_arena_string(pages->arena, sketch->str, (gssize)sketch->len)};
    g_array_append_val(pages->pages, page);
}

void psk_pages_add_record(PskPages *pages, const char *key, const GString *sketch)
{
    char *kept = psk_arena_string(pages->arena, key, -1);
    g_hash_table_insert(pages->records, kept,
                        psk_arena_string(pages->arena, sketch->str, (gssize)sketch->len));
    g_ptr_array_add(pages->keys, kept);
    pages->records_size += sketch->len;
}

gboolean psk_pages_has_record(const PskPages *pages, const char *key)
{
    return g_hash_table_contains(pages->records, key);
}

void psk_pages_add_entry(PskPages *pages, PskEntryKind kind, const char *key, const GString *sketch,
                         gboolean is_leading)
{
    GString **page = &pages->shared[kind][psk_hash_key(key, strlen(key)) % PSK_SHARED_PAGES];
    if (!*page) {
        *page = g_string_new(NULL);
        pages->n_shared++;
    }
    if (is_leading)
        psk_sketch(*page, "{entry|%s|%p}", key, sketch);
    else
        psk_pages_add_record(pages, key, sketch);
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

static char *dup_source_path(const char *folder, const char *name)
{
    g_autofree char *site = psk_data_dup_path("site");
    return g_build_filename(site, folder, name, NULL);
}

static gboolean append_source(GString *text, const char *folder, const char *name, GError **error)
{
    g_autofree char *path = dup_source_path(folder, name);
    g_autofree char *source = NULL;
    if (!g_file_get_contents(path, &source, NULL, error))
        return FALSE;
    g_string_append_printf(text, "%s\n", source);
    return TRUE;
}

static gboolean load_parts(const Writer *writer, const char *name, GError **error)
{
    g_autofree char *path = dup_source_path("", name);
    return psk_parts_load(writer->parts, path, error);
}

static gboolean write_script(Writer *writer, GError **error)
{
    g_autofree char *parts = psk_parts_dup_json(writer->parts);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "\"use strict\";\nconst PARTS = %s;\n\n", parts);
    for (guint i = 0; i < G_N_ELEMENTS(scripts); i++)
        if (!append_source(text, "script", scripts[i], error))
            return FALSE;
    return write_stamped(writer, "site/script.js", text, error);
}

static gboolean write_style(Writer *writer, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!append_source(text, "", "style.css", error))
        return FALSE;
    psk_theme_append_css(PSK_THEME_LIGHT, text);
    psk_theme_append_css(
        PSK_THEME_DARK,
        g_string_append(text, "@media screen and (prefers-color-scheme: dark) {\n"));
    return write_stamped(writer, "site/style.css", g_string_append(text, "}\n"), error);
}

static gboolean write_page(Writer *writer, Page page, GError **error)
{
    g_autoptr(GString) sketch = g_string_new(NULL);
    g_string_printf(sketch, "{page|%u|%.8s|", writer->n_pieces,
                    g_checksum_get_string(writer->checksum));
    g_autofree char *section = g_strndup(page.name, strcspn(page.name, "/."));
    psk_sketch(sketch, "%s|%s|%p|", section, page.title, writer->footer);
    g_string_append_c(g_string_append(sketch, page.sketch), '}');
    g_autoptr(GString) html = g_string_new(NULL);
    return psk_parts_expand(writer->parts, sketch->str, strchr(page.name, '/') ? "../" : "", html,
                            error) &&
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
        g_autofree char *sketch = g_strconcat("{entries|", entries->str, "}", NULL);
        if (!write_page(writer, (Page){name, title, sketch}, error))
            return FALSE;
    }
    return TRUE;
}

gboolean psk_pages_write(const PskPages *pages, const GString *footer, PskFolder *folder,
                         const PskTask *task, GError **error)
{
    g_autoptr(PskParts) parts = psk_parts_new(pages->records);
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    Writer writer = {pages,   footer, folder, task, parts, psk_count_pieces(pages->records_size),
                     checksum};
    writer.n_files = N_ASSETS + pages->pages->len + pages->n_shared;
    /* The script gets only the parts that pieces use. */
    gboolean ok = load_parts(&writer, "entries.html", error) && write_script(&writer, error) &&
                  load_parts(&writer, "pages.html", error) &&
                  load_parts(&writer, "home.html", error) && write_style(&writer, error) &&
                  psk_pieces_write(pages->records, pages->keys, writer.n_pieces, folder, checksum,
                                   task, error);
    for (guint i = 0; ok && i < pages->pages->len; i++)
        ok = write_page(&writer, g_array_index(pages->pages, Page, i), error);
    for (guint kind = 0; ok && kind < PSK_N_ENTRY_KINDS; kind++)
        ok = write_shared_pages(&writer, kind, error);
    return ok;
}
