/* Which days a mine goes through, and at which it leaves a checkpoint for the next.
 *
 * A day's stories rest on the days up to it, and its events on the next too. So where nothing has
 * changed up to a checkpoint's day, all that the days before it gave still holds. */
#pragma once

#include "pipeline/mine/options.h"
#include "store/resumption.h"

typedef struct {
    GArray *days;     /* of PskDayStamp, each of all that the result up to that day is made from */
    guint first;      /* the position of the first day to go through */
    GBytes *state;    /* that day's checkpoint, or NULL where it is the corpus's first */
    gboolean is_kept; /* whether the method's days can be kept at all */
} PskMinePlan;

/* `days` is from psk_store_list_article_days(). `stamp` is of the reader, the weights and the
 * prior. Makes the generation resume from the last checkpoint that still holds. */
gboolean psk_mine_plan_init(PskMinePlan *plan, PskStore *store, PskGeneration *generation,
                            const GArray *days, const PskMineOptions *options, guint64 stamp,
                            GError **error);
void psk_mine_plan_clear(PskMinePlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskMinePlan, psk_mine_plan_clear)

static inline PskDayStamp psk_mine_plan_get_day(const PskMinePlan *plan, guint position)
{
    return g_array_index(plan->days, PskDayStamp, position);
}

/* The latest days each have one, and the earlier ones ever fewer. */
gboolean psk_mine_plan_has_checkpoint(const PskMinePlan *plan, guint position);
