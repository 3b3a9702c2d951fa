/* Each step moves every day on by one stage, and the jobs of all stages run side by side:
 *
 *   load -> weigh terms, and select propositions -> find stories, and entities -> group, and align
 *        -> close the groups -> decide events, and find bursts -> hand over
 *
 * A day's groups close only once the next day has had its chance to join. Deciding is many small
 * items, so it fills the time that the other jobs leave.
 *
 * A day's checkpoint is the story tracker's state before that day and the grouper's after it. All
 * else that the day needs is counted again from the 28 days before. */
#include "pipeline/mine/day-pipeline.h"

#include "event/bursts.h"
#include "event/chirps.h"
#include "event/grouper.h"
#include "event/selection.h"
#include "model/features/unreal-nouns.h"
#include "model/window.h"
#include "pipeline/mine/decide.h"
#include "store/days.h"
#include "story/term-weights.h"
#include "story/tracker.h"

typedef enum {
    LOADING,
    WEIGHING,
    TRACKING,
    GROUPING,
    CLOSING,
    DECIDING,
    HANDING_OVER,
    N_STAGES
} Stage;

/* What deciding waits for comes first, and then the longest. */
typedef enum { COUNT, GROUP, TRACK, WEIGH, RESOLVE, USE_STORE, ALIGN, FIND_BURSTS, N_JOBS } Job;

/* What has been made of a day so far. All is NULL at a stage that has no day. */
typedef struct {
    guint position;
    PskDay *day;
    PskDayIndex *index;
    GBytes *counts;
    GPtrArray *groups;
    GPtrArray *aligned_groups;
    PskDayResult result;
} Work;

typedef struct {
    const PskDayPipeline *pipeline;
    PskEventSource events;
    PskFeatureSources sources;
    PskStatisticsWindow *selecting; /* up to the day that is being selected from */
    PskStatisticsWindow *deciding;
    PskEntityReader *entities;
    PskStoryTracker *tracker;
    PskGrouper *grouper;
    PskSolver *solvers;        /* one for each worker */
    PskUnpacker state;         /* what is left of the checkpoint that it starts from */
    GPtrArray *earlier_counts; /* of the days just before that */
    guint position;            /* of the day that is being loaded */
    Work stages[N_STAGES];
    GMutex counting; /* held while `sources.statistics` are brought up to the deciding day */
    gboolean is_counted;
    GError *errors[N_JOBS];
} Run;

static void clear_work(Work *work)
{
    g_clear_pointer(&work->groups, g_ptr_array_unref);
    g_clear_pointer(&work->aligned_groups, g_ptr_array_unref);
    g_clear_pointer(&work->result.decided, g_ptr_array_unref);
    g_clear_pointer(&work->result.aligned, g_ptr_array_unref);
    g_clear_pointer(&work->result.bursts, g_array_unref);
    if (work->result.checkpoint)
        g_string_free(g_steal_pointer(&work->result.checkpoint), TRUE);
    g_clear_pointer(&work->counts, g_bytes_unref);
    g_clear_pointer(&work->index, psk_day_index_free);
    g_clear_pointer(&work->day, psk_day_free);
}

static void clear_run(Run *run)
{
    g_clear_pointer(&run->tracker, psk_story_tracker_free);
    psk_statistics_window_free(run->selecting);
    psk_statistics_window_free(run->deciding);
    g_clear_pointer(&run->grouper, psk_grouper_free);
    g_clear_pointer(&run->entities, psk_entity_reader_free);
    for (Stage stage = 0; stage < N_STAGES; stage++)
        clear_work(&run->stages[stage]);
    g_clear_pointer(&run->sources.history, psk_history_free);
    g_free(run->solvers);
    g_ptr_array_unref(run->earlier_counts);
    g_mutex_clear(&run->counting);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, clear_run)

static void use_store(Run *run, GError **error)
{
    const PskDayPipeline *pipeline = run->pipeline;
    Work *done = &run->stages[HANDING_OVER], *next = &run->stages[LOADING];
    gboolean ok = !done->day || pipeline->take_day(&done->result, pipeline->user_data, error);
    clear_work(done);
    if (!ok || run->position >= pipeline->plan->days->len)
        return;
    next->position = run->position;
    next->result.stamp = psk_mine_plan_get_day(pipeline->plan, run->position);
    PskDate date = next->result.stamp.date;
    next->result.day = next->day = psk_store_load_day(pipeline->store, date, error);
    if (next->day)
        next->index = psk_store_load_day_index(pipeline->store, date, PSK_ALL_SHARDS, error);
    if (next->index)
        next->counts = psk_store_load_day_counts(pipeline->store, date, error);
}

/* In the first step, which has nothing else for a window to do. */
static void add_earlier_days(const Run *run, PskStatisticsWindow *window, GError **error)
{
    const PskMinePlan *plan = run->pipeline->plan;
    const GPtrArray *counts = run->earlier_counts;
    for (guint i = 0; run->position == plan->first && i < counts->len && !*error; i++)
        psk_statistics_window_add(window,
                                  psk_mine_plan_get_day(plan, plan->first - counts->len + i).date,
                                  counts->pdata[i], error);
}

static void weigh(Run *run, const Work *work, GError **error)
{
    add_earlier_days(run, run->selecting, error);
    PskDay *day = work->day;
    if (!day || !psk_statistics_window_add(run->selecting, day->date, work->counts, error))
        return;
    const PskStatistics *recent = psk_statistics_window_finish(run->selecting);
    psk_readings_weigh_terms(day->readings, day->n_readings, run->sources.vocabulary,
                             recent->counts[PSK_COUNTS_SENTENCES], day->arena);
    psk_day_select_propositions(day, run->sources.settings, recent->counts[PSK_COUNTS_USAGE]);
    psk_day_drop_unreal_nouns(day, run->sources.opposites);
}

static void track(Run *run, Work *work)
{
    if (psk_mine_plan_has_checkpoint(run->pipeline->plan, work->position)) {
        work->result.checkpoint = g_string_new(NULL);
        psk_story_tracker_pack(run->tracker, work->result.checkpoint);
    }
    psk_story_tracker_add_day(run->tracker, work->day);
}

static void group(Run *run, const Work *work, GError **error)
{
    const PskMinePlan *plan = run->pipeline->plan;
    if (work->day && plan->state && work->position == plan->first) {
        psk_grouper_unpack(run->grouper, work->day, &run->state);
        psk_unpacker_finish(&run->state, "checkpoint", error);
    } else {
        run->stages[CLOSING].groups = psk_grouper_advance(run->grouper, work->day);
    }
    if (work->result.checkpoint)
        psk_grouper_pack(run->grouper, work->day, work->result.checkpoint);
}

/* The first to call it in a step does the work. FALSE where the counts are damaged. */
static gboolean count(Run *run)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->counting);
    const Work *work = &run->stages[DECIDING];
    if (!run->is_counted && run->events == PSK_EVENTS_FROM_GRAPHS) {
        add_earlier_days(run, run->deciding, &run->errors[COUNT]);
        if (work->day &&
            psk_statistics_window_add(run->deciding, work->day->date, work->counts,
                                      &run->errors[COUNT]) &&
            work->result.decided->len > 0)
            run->sources.statistics = psk_statistics_window_finish(run->deciding);
    }
    run->is_counted = TRUE;
    return !run->errors[COUNT];
}

static void do_job(Run *run, Job job)
{
    const PskFeatureSources *sources = &run->sources;
    Work *stages = run->stages;
    if (job == COUNT) {
        count(run);
    } else if (job == USE_STORE) {
        use_store(run, &run->errors[job]);
    } else if (job == WEIGH) {
        weigh(run, &stages[WEIGHING], &run->errors[job]);
    } else if (job == TRACK && stages[TRACKING].day) {
        track(run, &stages[TRACKING]);
    } else if (job == RESOLVE && stages[TRACKING].day) {
        psk_day_find_entities(stages[TRACKING].day, run->entities);
    } else if (job == GROUP && run->events == PSK_EVENTS_FROM_GRAPHS) {
        group(run, &stages[GROUPING], &run->errors[job]);
    } else if (job == ALIGN && stages[GROUPING].day && run->events != PSK_EVENTS_OF_ITS_OWN) {
        PskMatcher matcher = {sources->aliases, sources->settings->matches_entities,
                              .by_alignment = TRUE};
        stages[GROUPING].aligned_groups = psk_chirps_align(&matcher, stages[GROUPING].day);
    } else if (job == FIND_BURSTS && stages[DECIDING].day) {
        stages[DECIDING].result.bursts =
            psk_bursts_find(sources->aliases, sources->history, stages[DECIDING].day);
    }
}

static void do_item(guint item, guint worker, gpointer data)
{
    Run *run = data;
    const PskDayPipeline *pipeline = run->pipeline;
    const Work *work = &run->stages[DECIDING];
    guint n_aligned = work->result.aligned->len, at = item - N_JOBS;
    if (item < N_JOBS)
        do_job(run, item);
    else if (at < n_aligned)
        work->result.aligned->pdata[at] = psk_make_aligned_event(&run->sources, pipeline->method,
                                                                 work->aligned_groups->pdata[at]);
    else if (count(run))
        work->result.decided->pdata[at - n_aligned] =
            psk_decide_event(&run->sources, pipeline->method, pipeline->weights,
                             &run->solvers[worker], work->groups->pdata[at - n_aligned]);
}

static void free_event(gpointer event)
{
    if (event)
        psk_event_free(event);
}

static GPtrArray *make_room_for_events(const GPtrArray *groups)
{
    GPtrArray *events = g_ptr_array_new_with_free_func(free_event);
    g_ptr_array_set_size(events, groups ? (int)groups->len : 0);
    return events;
}

static gboolean take_step(Run *run, const PskTask *task, GError **error)
{
    /* An event may run into the day after its own, so the history is a day ahead of deciding. */
    if (run->stages[CLOSING].index)
        psk_history_add(run->sources.history, g_steal_pointer(&run->stages[CLOSING].index));
    Work *deciding = &run->stages[DECIDING];
    run->is_counted = FALSE;
    deciding->result.decided = make_room_for_events(deciding->groups);
    deciding->result.aligned = make_room_for_events(deciding->aligned_groups);
    guint n_items = N_JOBS + deciding->result.decided->len + deciding->result.aligned->len;
    gboolean ok = psk_task_for_each(task, n_items, do_item, run, error);
    for (Job job = 0; job < N_JOBS; job++)
        ok = psk_task_settle(ok, g_steal_pointer(&run->errors[job]), error);
    if (!ok)
        return FALSE;
    memmove(run->stages + 1, run->stages, (N_STAGES - 1) * sizeof(Work));
    run->stages[LOADING] = (Work){0};
    return TRUE;
}

static gboolean resume(Run *run, GError **error)
{
    const PskMinePlan *plan = run->pipeline->plan;
    PskStore *store = run->pipeline->store;
    run->state =
        psk_unpacker_start(g_bytes_get_data(plan->state, NULL), g_bytes_get_size(plan->state));
    psk_story_tracker_unpack(run->tracker, &run->state);
    if (run->state.failed)
        return psk_unpacker_finish(&run->state, "checkpoint", error);
    PskDate first = psk_mine_plan_get_day(plan, plan->first).date;
    for (guint position = 0; position < plan->first; position++) {
        PskDate date = psk_mine_plan_get_day(plan, position).date;
        if (first - date > PSK_HISTORY_DAYS)
            continue;
        PskDayIndex *index = psk_store_load_day_index(store, date, PSK_ALL_SHARDS, error);
        if (!index)
            return FALSE;
        psk_history_add(run->sources.history, index);
        GBytes *counts = psk_store_load_day_counts(store, date, error);
        if (!counts)
            return FALSE;
        g_ptr_array_add(run->earlier_counts, counts);
    }
    return TRUE;
}

gboolean psk_day_pipeline_run(const PskDayPipeline *pipeline, const PskTask *task, GError **error)
{
    const PskMinePlan *plan = pipeline->plan;
    const PskResources *resources = pipeline->resources;
    const PskMethodSettings *settings = psk_method_get_settings(pipeline->method);
    g_auto(Run) run = {
        .pipeline = pipeline,
        .events = psk_method_get_class(pipeline->method)->events,
        .sources = {settings, resources->vocabulary, resources->thesaurus, resources->opposites,
                    resources->past_time_cues, resources->conjoined_verbs, NULL, psk_history_new(),
                    resources->aliases},
        .selecting = psk_statistics_window_new(PSK_STATISTICS_FOR_SELECTING, pipeline->prior),
        .deciding = psk_statistics_window_new(PSK_STATISTICS_FOR_EVENTS, pipeline->prior),
        .entities = psk_entity_reader_new(resources->aliases, resources->wordnet, error),
        .tracker = psk_story_tracker_new(resources->vocabulary),
        .grouper = psk_grouper_new(resources->aliases, settings),
        .solvers = g_new0(PskSolver, psk_task_get_threads(task)),
        .earlier_counts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
        .position = plan->first,
    };
    g_mutex_init(&run.counting);
    if (!run.entities || (plan->state && !resume(&run, error)))
        return FALSE;
    for (guint i = 0; i < psk_task_get_threads(task); i++)
        run.solvers[i] = (PskSolver){pipeline->solver, task ? task->cancellable : NULL};

    guint n_steps = plan->days->len + N_STAGES - 1;
    for (; run.position < n_steps; run.position++)
        if (!psk_task_report(task, "Finding events", run.position - plan->first,
                             n_steps - plan->first, error) ||
            !take_step(&run, task, error))
            return FALSE;
    return TRUE;
}
