/* Each step moves every day on by one stage, and all stages run side by side:
 *
 *   load -> find stories, and select propositions -> find entities -> group -> align
 *        -> decide events, and find bursts -> hand over
 *
 * A day's groups close only once the next day has had its chance to join, which is while it is
 * aligned. Deciding is many small items, so it fills the time that the other stages leave. */
#include "pipeline/mine/day-pipeline.h"

#include "event/bursts.h"
#include "event/chirps.h"
#include "event/grouper.h"
#include "event/selection.h"
#include "model/features/features.h"
#include "model/features/unreal-nouns.h"
#include "model/sigmoid.h"
#include "model/window.h"
#include "store/articles.h"
#include "store/days.h"
#include "story/term-weights.h"
#include "story/tracker.h"

typedef enum {
    LOADING,
    TRACKING,
    RESOLVING,
    GROUPING,
    ALIGNING,
    DECIDING,
    HANDING_OVER,
    N_STAGES
} Stage;

/* The longest come first. */
typedef enum { TRACK, RESOLVE, ALIGN, USE_STORE, GROUP, FIND_BURSTS, N_JOBS } Job;

/* What has been made of a day so far. All is NULL at a stage that has no day. */
typedef struct {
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
    PskSolver *solvers; /* one for each worker */
    guint position;     /* of the day that is being loaded */
    Work stages[N_STAGES];
    GError *error; /* of the job that uses the store */
} Run;

static void clear_work(Work *work)
{
    g_clear_pointer(&work->groups, g_ptr_array_unref);
    g_clear_pointer(&work->aligned_groups, g_ptr_array_unref);
    g_clear_pointer(&work->result.decided, g_ptr_array_unref);
    g_clear_pointer(&work->result.aligned, g_ptr_array_unref);
    g_clear_pointer(&work->result.bursts, g_array_unref);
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
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, clear_run)

static void use_store(Run *run)
{
    const PskDayPipeline *pipeline = run->pipeline;
    Work *done = &run->stages[HANDING_OVER], *next = &run->stages[LOADING];
    gboolean ok = !done->day || pipeline->take_day(&done->result, pipeline->user_data, &run->error);
    clear_work(done);
    if (!ok || run->position >= pipeline->days->len)
        return;
    PskDate date = g_array_index(pipeline->days, PskArticleDay, run->position).date;
    next->day = psk_store_load_day(pipeline->store, date, &run->error);
    if (next->day)
        next->index = psk_store_load_day_index(pipeline->store, date, PSK_ALL_SHARDS, &run->error);
    if (next->index)
        next->counts = psk_store_load_day_counts(pipeline->store, date, &run->error);
}

static void find_stories(Run *run, Work *work)
{
    PskDay *day = work->day;
    /* Damaged counts are reported when the day comes to be decided. */
    const PskStatistics *recent =
        psk_statistics_window_advance(run->selecting, day->date, work->counts, NULL);
    psk_readings_weigh_terms(day->readings, day->n_readings, run->sources.vocabulary,
                             recent ? recent->counts[PSK_COUNTS_SENTENCES] : NULL, day->arena);
    psk_story_tracker_add_day(run->tracker, day);
    if (recent)
        psk_day_select_propositions(day, run->sources.settings, recent->counts[PSK_COUNTS_USAGE]);
    psk_day_drop_unreal_nouns(day, run->sources.opposites);
    work->result.day = day;
}

static void do_job(Run *run, Job job)
{
    const PskFeatureSources *sources = &run->sources;
    Work *stages = run->stages;
    if (job == USE_STORE) {
        use_store(run);
    } else if (job == TRACK && stages[TRACKING].day) {
        find_stories(run, &stages[TRACKING]);
    } else if (job == RESOLVE && stages[RESOLVING].day) {
        psk_day_find_entities(stages[RESOLVING].day, run->entities);
    } else if (job == GROUP && run->events == PSK_EVENTS_FROM_GRAPHS) {
        stages[ALIGNING].groups = psk_grouper_advance(run->grouper, stages[GROUPING].day);
    } else if (job == ALIGN && stages[ALIGNING].day && run->events != PSK_EVENTS_OF_ITS_OWN) {
        PskMatcher matcher = {run->pipeline->resources->aliases,
                              sources->settings->matches_entities, .by_alignment = TRUE};
        stages[ALIGNING].aligned_groups = psk_chirps_align(&matcher, stages[ALIGNING].day);
    } else if (job == FIND_BURSTS && stages[DECIDING].day) {
        stages[DECIDING].result.bursts =
            psk_bursts_find(sources->aliases, sources->history, stages[DECIDING].day);
    }
}

static PskEvent *decide_event(const Run *run, const GArray *group, PskSolver *solver)
{
    const PskWeights *weights = run->pipeline->weights;
    PskEvent *event = psk_group_make_event(group, PSK_MOST_PHRASES);
    psk_event_find_links(event);
    psk_features_make_graph(&run->sources, event);
    event->assignment =
        psk_method_decide(run->pipeline->method, solver, weights, &event->graph, NULL);
    PskFactors factors;
    psk_factors_init(&factors, &event->graph, psk_weights_get_vector(weights, PSK_MODEL_PAIRWISE),
                     NULL);
    guint n_kept = 0;
    for (PskLink *link = event->links; link < event->links + event->n_links; link++) {
        guint first = link->phrases[0], second = link->phrases[1];
        link->probability = (float)psk_sigmoid(psk_factors_score_link(&factors, first, second));
        if (!psk_phrase_set_has(event->graph.conflicts[first], second))
            event->links[n_kept++] = *link;
    }
    event->n_links = n_kept;
    return event;
}

static PskEvent *make_aligned_event(const Run *run, const GArray *group)
{
    PskEvent *event = psk_group_make_event(group, PSK_MOST_ALIGNED_PHRASES);
    psk_event_find_links(event);
    psk_event_keep_independent_links(event);
    /* Another method only counts these links, and keeps no such event. */
    if (run->events != PSK_EVENTS_FROM_ALIGNMENT)
        return event;
    if (run->sources.settings->rules_out_conflicts)
        psk_event_drop_contradictions(event, run->sources.opposites);
    if (event->n_links > 0)
        psk_features_measure_event(&run->sources, event, NULL);
    return event;
}

static void do_item(guint item, guint worker, gpointer data)
{
    Run *run = data;
    const Work *work = &run->stages[DECIDING];
    guint n_decided = work->result.decided->len, at = item - N_JOBS;
    if (item < N_JOBS)
        do_job(run, item);
    else if (at < n_decided)
        work->result.decided->pdata[at] =
            decide_event(run, work->groups->pdata[at], &run->solvers[worker]);
    else
        work->result.aligned->pdata[at - n_decided] =
            make_aligned_event(run, work->aligned_groups->pdata[at - n_decided]);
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
    if (run->stages[ALIGNING].index)
        psk_history_add(run->sources.history, g_steal_pointer(&run->stages[ALIGNING].index));
    Work *deciding = &run->stages[DECIDING];
    if (deciding->day) {
        run->sources.statistics = psk_statistics_window_advance(run->deciding, deciding->day->date,
                                                                deciding->counts, error);
        if (!run->sources.statistics)
            return FALSE;
    }
    deciding->result.decided = make_room_for_events(deciding->groups);
    deciding->result.aligned = make_room_for_events(deciding->aligned_groups);
    guint n_items = N_JOBS + deciding->result.decided->len + deciding->result.aligned->len;
    gboolean finished = psk_task_for_each(task, n_items, do_item, run, error);
    if (!psk_task_settle(finished, g_steal_pointer(&run->error), error))
        return FALSE;
    memmove(run->stages + 1, run->stages, (N_STAGES - 1) * sizeof(Work));
    run->stages[LOADING] = (Work){0};
    return TRUE;
}

gboolean psk_day_pipeline_run(const PskDayPipeline *pipeline, const PskTask *task, GError **error)
{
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
        .tracker = psk_story_tracker_new(resources->vocabulary, NULL, NULL),
        .grouper = psk_grouper_new(resources->aliases, settings),
        .solvers = g_new0(PskSolver, psk_task_get_threads(task)),
    };
    if (!run.entities)
        return FALSE;
    for (guint i = 0; i < psk_task_get_threads(task); i++)
        run.solvers[i] = (PskSolver){pipeline->solver, task ? task->cancellable : NULL};

    guint n_steps = pipeline->days->len + N_STAGES - 1;
    for (; run.position < n_steps; run.position++)
        if (!psk_task_report(task, "Finding events", run.position, n_steps, error) ||
            !take_step(&run, task, error))
            return FALSE;
    return TRUE;
}
