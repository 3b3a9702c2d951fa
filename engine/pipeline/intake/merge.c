#include "pipeline/intake/merge.h"

#include "model/label/file.h"
#include "store/articles.h"
#include "store/corrections.h"
#include "store/labels.h"
#include "store/merge.h"
#include "store/open.h"

#include <glib/gstdio.h>

typedef struct {
    PskStore *store;
    PskStore *other;
    const PskTask *task;
    PskImportReport *report;
    guint64 n_removed; /* the other's articles that had been removed here */
    guint n_parsed_days;
    guint n_labels;
    guint n_disputed; /* labels to which one judge gave another answer here */
    guint n_corrections;
} Merge;

gboolean psk_is_other_project(const char *path, const char *own)
{
    GStatBuf file, project;
    if (g_str_equal(path, "-") || g_stat(path, &file) != 0 || !S_ISREG(file.st_mode) ||
        (own && g_stat(own, &project) == 0 && project.st_dev == file.st_dev &&
         project.st_ino == file.st_ino))
        return FALSE;
    return g_str_has_suffix(path, ".paraspike") || psk_store_is_project(path);
}

static gboolean merge_day(Merge *merge, PskDate date, GError **error)
{
    g_autoptr(GPtrArray) articles = psk_store_load_articles(merge->other, date, error);
    for (guint i = articles ? articles->len : 0; i-- > 0;) {
        gboolean is_removed;
        if (!psk_store_was_removed(merge->store, articles->pdata[i], &is_removed, error))
            return FALSE;
        if (is_removed)
            g_ptr_array_remove_index(articles, i);
        merge->n_removed += is_removed;
    }
    guint64 n_new = 0;
    gboolean is_copied = FALSE;
    if (!articles || !psk_store_add_articles(merge->store, (PskArticle **)articles->pdata,
                                             articles->len, &n_new, error))
        return FALSE;
    merge->report->n_read += articles->len;
    merge->report->n_new += n_new;
    gboolean ok =
        psk_store_copy_day(merge->store, merge->other, date, n_new > 0, &is_copied, error);
    merge->n_parsed_days += ok && is_copied;
    return ok;
}

static gboolean merge_days(Merge *merge, GError **error)
{
    g_autoptr(GArray) days = psk_store_list_article_days(merge->other, error);
    for (guint i = 0; days && i < days->len; i++)
        if (!psk_task_report(merge->task, "Merging", i, days->len, error) ||
            !merge_day(merge, g_array_index(days, PskArticleDay, i).date, error))
            return FALSE;
    return days != NULL;
}

/* Where both have one judge's answer to one question, ours stays. Held out in either, it stays so.
 */
static gboolean merge_labels(Merge *merge, GError **error)
{
    g_autoptr(PskLabels) ours = psk_labels_new();
    g_autoptr(PskLabels) theirs = psk_labels_new();
    if (!psk_store_list_labels(merge->store, ours, error) ||
        !psk_store_list_labels(merge->other, theirs, error))
        return FALSE;
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < ours->items->len; i++)
        g_hash_table_insert(known, psk_label_dup_key(psk_labels_get(ours, i)),
                            psk_labels_get(ours, i));
    for (guint i = 0; i < theirs->items->len; i++) {
        PskLabel *label = psk_labels_get(theirs, i);
        g_autofree char *key = psk_label_dup_key(label);
        PskLabel *own = g_hash_table_lookup(known, key);
        merge->n_labels += !own;
        merge->n_disputed += own && own->gold != label->gold;
        if (own && (own->held_out || !label->held_out))
            continue;
        if (own)
            own->held_out = TRUE;
        if (!psk_store_put_label(merge->store, own ? own : label, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean merge_corrections(Merge *merge, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) corrections = psk_store_list_corrections(merge->other, arena, error);
    for (guint i = 0; corrections && i < corrections->len; i++, merge->n_corrections++)
        if (!psk_store_add_correction(merge->store, &g_array_index(corrections, PskCorrection, i),
                                      error))
            return FALSE;
    return corrections != NULL;
}

static gboolean merge_all(Merge *merge, GError **error)
{
    return merge_days(merge, error) && psk_store_begin_write(merge->store, error) &&
           psk_store_end_write(merge->store,
                               merge_labels(merge, error) && merge_corrections(merge, error) &&
                                   psk_store_copy_removals(merge->store, merge->other, error),
                               error);
}

gboolean psk_project_merge(PskProject *project, const char *other_path, const PskTask *task,
                           PskImportReport *report, GError **error)
{
    g_autoptr(PskStore) other = psk_store_open(other_path, PSK_STORE_READ, error);
    if (!other || !psk_store_begin_read(other, error))
        return FALSE;
    Merge merge = {psk_project_get_store(project), other, task, report};
    gboolean ok = merge_all(&merge, error);
    psk_store_end_read(other);
    report->n_files += ok;
    report->n_skipped += merge.n_removed;
    if (ok)
        psk_task_notice(task, "%s: merged. Parsed days: %u. New labels: %u. Corrections: %u.",
                        other_path, merge.n_parsed_days, merge.n_labels, merge.n_corrections);
    if (merge.n_removed > 0)
        psk_task_notice(task,
                        "%s: articles left out, since they were removed from this project: "
                        "%" G_GUINT64_FORMAT ".",
                        other_path, merge.n_removed);
    if (ok && merge.n_disputed > 0)
        psk_task_notice(
            task, "%s: labels left out, since their judge answered otherwise in this project: %u.",
            other_path, merge.n_disputed);
    return ok;
}
