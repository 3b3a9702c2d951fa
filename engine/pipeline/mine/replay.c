/* While one thread loads the next days, each of the tables is filled by another. */
#include "pipeline/mine/replay.h"

enum { EVENTS_A_BATCH = 4096, MOST_DAYS_A_BATCH = 32 };

/* The longest come first. */
typedef enum { LOAD, ADD_PAIRS, ADD_RULES, ADD_ALIGNMENT, ADD_DISTRIBUTION, N_JOBS } Job;

typedef struct {
    guint first, end; /* positions of days */
    PskArena *arena;
    GArray *events;
    GBytes *alignments[MOST_DAYS_A_BATCH];
    GBytes *counts[MOST_DAYS_A_BATCH]; /* only for a method that uses pair weights */
} Batch;

typedef struct {
    const PskReplay *replay;
    Batch current, next;
    GError *errors[N_JOBS];
} Run;

static void clear_batch(Batch *batch)
{
    g_clear_pointer(&batch->arena, psk_arena_free);
    g_clear_pointer(&batch->events, g_array_unref);
    for (guint i = 0; i < MOST_DAYS_A_BATCH; i++) {
        g_clear_pointer(&batch->alignments[i], g_bytes_unref);
        g_clear_pointer(&batch->counts[i], g_bytes_unref);
    }
}

static gboolean load_day(const PskReplay *replay, Batch *batch, GError **error)
{
    guint place = batch->end - batch->first;
    PskDate day = psk_mine_plan_get_day(replay->plan, batch->end++).date;
    g_autoptr(GBytes) events =
        psk_generation_load_evidence(replay->generation, day, PSK_EVIDENCE_EVENTS, error);
    if (!events || !psk_evidence_unpack_day(day, events, batch->arena, batch->events, error))
        return FALSE;
    batch->alignments[place] =
        psk_generation_load_evidence(replay->generation, day, PSK_EVIDENCE_ALIGNMENT, error);
    if (!batch->alignments[place] || !replay->class->uses_pair_weights)
        return batch->alignments[place] != NULL;
    batch->counts[place] = psk_store_load_day_counts(replay->store, day, error);
    return batch->counts[place] != NULL;
}

static void load_batch(const PskReplay *replay, guint first, Batch *batch, GError **error)
{
    *batch = (Batch){first, first, psk_arena_new(), g_array_new(FALSE, FALSE, sizeof(PskEvidence))};
    while (batch->end < MIN(replay->plan->days->len, first + MOST_DAYS_A_BATCH) &&
           batch->events->len < EVENTS_A_BATCH && load_day(replay, batch, error))
        continue;
}

static void add_events(const PskReplay *replay, const GArray *events, Job job)
{
    for (guint i = 0; events && i < events->len; i++) {
        const PskEvidence *event = &g_array_index(events, PskEvidence, i);
        if (job == ADD_PAIRS) {
            replay->report->n_events++;
            replay->report->n_events_cut += event->is_cut;
            replay->class->add_event(replay->ranker, event);
        } else if (replay->rules) {
            psk_rule_miner_add_event(replay->rules, event);
        }
    }
}

static void add_days(const PskReplay *replay, const Batch *batch, Job job, GError **error)
{
    for (guint i = 0; batch->first + i < batch->end && !*error; i++) {
        PskDate day = psk_mine_plan_get_day(replay->plan, batch->first + i).date;
        if (job == ADD_ALIGNMENT)
            psk_alignment_counts_add_day(replay->ranker->aligned, day, batch->alignments[i], error);
        else if (batch->counts[i])
            psk_distribution_counts_add_day(replay->ranker->distribution, day, batch->counts[i],
                                            error);
    }
}

static void do_job(guint job, guint worker, gpointer data)
{
    Run *run = data;
    if (job == LOAD)
        load_batch(run->replay, run->current.end, &run->next, &run->errors[job]);
    else if (job == ADD_PAIRS || job == ADD_RULES)
        add_events(run->replay, run->current.events, job);
    else
        add_days(run->replay, &run->current, job, &run->errors[job]);
}

gboolean psk_replay_run(const PskReplay *replay, const PskTask *task, GError **error)
{
    Run run = {replay};
    guint n_days = replay->plan->days->len;
    gboolean ok = TRUE;
    while (ok && run.current.first < n_days) {
        ok = psk_task_report(task, "Counting", run.current.first, n_days, error) &&
             psk_task_for_each(task, N_JOBS, do_job, &run, error);
        for (Job job = 0; job < N_JOBS; job++)
            ok = psk_task_settle(ok, g_steal_pointer(&run.errors[job]), error);
        clear_batch(&run.current);
        run.current = run.next;
        run.next = (Batch){0};
    }
    clear_batch(&run.current);
    return ok;
}
