#include "pipeline/mine/checkpoints.h"

#include "base/data.h"
#include "store/articles.h"
#include "store/corrections.h"

/* A hash of the code that decides a day: see meson.build. */
extern const unsigned long long psk_miner_source_hash;

/* Feeds deliver articles a few days late. */
enum { LATEST_DAYS = 4 };

/* One for each doubling of the age, so going back to a checkpoint costs at most about three times
 * what the change itself would. A day that has lost its checkpoint never needs one again. */
gboolean psk_mine_plan_has_checkpoint(const PskMinePlan *plan, guint position)
{
    guint age = plan->days->len - 1 - position;
    guint spacing = age < LATEST_DAYS ? 1 : 1U << (g_bit_storage(age) - 1);
    return plan->is_kept && position > 0 && position % spacing == 0;
}

/* Every list is hashed, so that none can be forgotten here. The extractor's are in a folder of
 * their own, and in the reader's stamp. */
static gboolean join_word_lists(guint64 *stamp, GError **error)
{
    g_autofree char *folder = psk_data_dup_path("words");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    guint64 sum = 0;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL), *text = NULL;
        gsize length;
        if (!g_str_has_suffix(name, ".txt"))
            continue;
        if (!g_file_get_contents(path, &text, &length, error))
            return FALSE;
        sum += psk_hash_join(psk_hash_string(name), psk_hash_bytes(text, length));
    }
    *stamp = psk_hash_join(*stamp, sum);
    return listing != NULL;
}

static gboolean join_corrections(PskStore *store, guint64 *stamp, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) corrections = psk_store_list_corrections(store, arena, error);
    for (guint i = 0; corrections && i < corrections->len; i++) {
        const PskCorrection *correction = &g_array_index(corrections, PskCorrection, i);
        if (correction->kind == PSK_CORRECTION_MERGE_ENTITIES ||
            correction->kind == PSK_CORRECTION_SPLIT_ENTITIES)
            *stamp = psk_hash_join(psk_hash_join(*stamp, correction->kind),
                                   psk_hash_join(psk_hash_string(correction->first),
                                                 psk_hash_string(correction->second)));
    }
    return corrections != NULL;
}

static gboolean resume(PskMinePlan *plan, PskGeneration *generation, GError **error)
{
    g_autoptr(GArray) stored = psk_generation_list_checkpoints(generation, error);
    if (!stored)
        return FALSE;
    for (guint i = 0, position = 0; i < stored->len && position < plan->days->len;) {
        PskDayStamp checkpoint = g_array_index(stored, PskDayStamp, i);
        PskDayStamp day = psk_mine_plan_get_day(plan, position);
        if (day.date == checkpoint.date && day.stamp == checkpoint.stamp) {
            plan->first = position;
            if (!psk_mine_plan_has_checkpoint(plan, position))
                psk_generation_forget_checkpoint(generation, day.date);
        }
        i += checkpoint.date <= day.date;
        position += day.date <= checkpoint.date;
    }
    if (plan->first > 0)
        plan->state =
            psk_generation_resume(generation, psk_mine_plan_get_day(plan, plan->first).date, error);
    return plan->first == 0 || plan->state;
}

gboolean psk_mine_plan_init(PskMinePlan *plan, PskStore *store, PskGeneration *generation,
                            const GArray *days, const PskMineOptions *options, guint64 stamp,
                            GError **error)
{
    /* A method with events of its own finds them in the whole corpus. */
    *plan = (PskMinePlan){
        .days = g_array_new(FALSE, FALSE, sizeof(PskDayStamp)),
        .is_kept = psk_method_get_class(options->method)->events != PSK_EVENTS_OF_ITS_OWN,
    };
    stamp = psk_hash_join(psk_hash_join(stamp, psk_miner_source_hash), options->solver);
    if (!join_word_lists(&stamp, error) || !join_corrections(store, &stamp, error))
        return FALSE;
    for (guint i = 0; i < days->len; i++) {
        const PskArticleDay *day = &g_array_index(days, PskArticleDay, i);
        stamp = psk_hash_join(psk_hash_join(stamp, (guint64)day->date), day->stamp);
        g_array_append_vals(plan->days, &(PskDayStamp){day->date, stamp}, 1);
    }
    return options->from_scratch || resume(plan, generation, error);
}

void psk_mine_plan_clear(PskMinePlan *plan)
{
    g_clear_pointer(&plan->days, g_array_unref);
    g_clear_pointer(&plan->state, g_bytes_unref);
}
