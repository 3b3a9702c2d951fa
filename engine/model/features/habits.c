#include "model/features/habits.h"

#include "base/map.h"

/* Added to a verb's uses, so that its only use is not its habit. */
static const float IMAGINED_USES = 2;

typedef enum { OF_VERB, OF_FRAME, OF_ACTIVE, OF_PASSIVE } Count;

struct PskHabits {
    PskMap *counts;
};

PskHabits *psk_habits_new(void)
{
    PskHabits *habits = g_new0(PskHabits, 1);
    *habits = (PskHabits){psk_map_new(sizeof(guint32))};
    return habits;
}

void psk_habits_free(PskHabits *habits)
{
    psk_map_free(habits->counts);
    g_free(habits);
}

static guint64 make_key(const PskFrame *frame, Count count)
{
    guint64 key = count == OF_FRAME ? frame->key : frame->verb;
    if (count == OF_ACTIVE || count == OF_PASSIVE)
        key = psk_hash_join(key, psk_hash_string(frame->preposition.text));
    return psk_hash_join(key, count);
}

static gboolean has_no_object(const PskFrame *frame)
{
    return frame->n_objects == 0 && !frame->is_gapped && *frame->preposition.text;
}

static void add_use(PskHabits *habits, const PskFrame *frame)
{
    ++*(guint32 *)psk_map_get(habits->counts, make_key(frame, OF_VERB));
    ++*(guint32 *)psk_map_get(habits->counts, make_key(frame, OF_FRAME));
    if (has_no_object(frame))
        ++*(guint32 *)psk_map_get(habits->counts,
                                  make_key(frame, frame->is_passive ? OF_PASSIVE : OF_ACTIVE));
}

void psk_habits_add_day(PskHabits *habits, const GArray *uses)
{
    for (guint i = 0; i < uses->len; i++)
        add_use(habits, &g_array_index(uses, PskFramedUse, i).frame);
}

static float get_count(const PskHabits *habits, const PskFrame *frame, Count count)
{
    const guint32 *value = psk_map_find(habits->counts, make_key(frame, count));
    return value ? (float)*value : 0;
}

PskHabit psk_habits_measure(const PskHabits *habits, const PskFrame *frame)
{
    PskHabit habit = {get_count(habits, frame, OF_FRAME) /
                      (get_count(habits, frame, OF_VERB) + IMAGINED_USES)};
    if (has_no_object(frame)) {
        float active = get_count(habits, frame, OF_ACTIVE);
        float passive = get_count(habits, frame, OF_PASSIVE);
        habit.other_voice_share =
            (frame->is_passive ? active : passive) / (active + passive + IMAGINED_USES);
    }
    return habit;
}
