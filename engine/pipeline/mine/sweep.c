/* The days move through a line of stations, a station a step, and all stations work side by side:
 *
 *   load -> make claims -> group -> align -> judge, and find bursts -> store
 *
 * A day's groups close only once the next day's claims have had their chance to join, which is
 * while it is aligned. Judging is many small items, so it fills the time that the other stations
 * leave. */
#include "pipeline/mine/sweep.h"

#include "event/bursts.h"
#include "event/chirps.h"
#include "event/grouper.h"
#include "store/days.h"

typedef enum { LOADING, CLAIMING, GROUPING, ALIGNING, JUDGING, STORING, N_STATIONS } Station;

/* The longest come first. */
typedef enum { MAKE_CLAIMS, ALIGN, USE_STORE, GROUP, FIND_BURSTS, N_JOBS } Job;

typedef enum { GROUPED, ALIGNED, N_KINDS } Kind;

/* What has been made of a day so far. All is NULL at a station that has no day. */
typedef struct {
    PskDay *loaded;
    PskDayIndex *index;
    PskClaims *claims;
    GPtrArray *groups[N_KINDS];
    GArray *verdicts[N_KINDS];
    GArray *bursts;
    PskArena *arena;
} Day;

typedef struct {
    const PskSweep *sweep;
    PskFeatureSources sources;
    PskHistory *history;
    PskGrouper *grouper;
    PskAligner *aligner;
    PskSolver *solvers; /* one for each worker */
    guint position;     /* of the day that is loaded */
    Day days[N_STATIONS];
    GError *error;
} Line;

static void clear_day(Day *day)
{
    for (Kind kind = 0; kind < N_KINDS; kind++) {
        g_clear_pointer(&day->groups[kind], g_ptr_array_unref);
        g_clear_pointer(&day->verdicts[kind], g_array_unref);
    }
    g_clear_pointer(&day->bursts, g_array_unref);
    g_clear_pointer(&day->arena, psk_arena_free);
    g_clear_pointer(&day->claims, psk_claims_free);
    g_clear_pointer(&day->index, psk_day_index_free);
    g_clear_pointer(&day->loaded, psk_day_free);
}

static void clear_line(Line *line)
{
    g_clear_pointer(&line->aligner, psk_aligner_free);
    g_clear_pointer(&line->grouper, psk_grouper_free);
    for (Station station = 0; station < N_STATIONS; station++)
        clear_day(&line->days[station]);
    g_clear_pointer(&line->history, psk_history_free);
    g_clear_pointer(&line->solvers, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Line, clear_line)

static gboolean store_day(const PskSweep *sweep, const Day *day, GError **error)
{
    for (guint i = 0; day->bursts && i < day->bursts->len; i++)
        if (!psk_generation_add_burst(sweep->generation, &g_array_index(day->bursts, PskBurst, i),
                                      error))
            return FALSE;
    return !sweep->ledger || !day->claims ||
           psk_ledger_add_day(sweep->ledger, day->verdicts[GROUPED], day->verdicts[ALIGNED], error);
}

static void use_store(Line *line)
{
    const PskSweep *sweep = line->sweep;
    gboolean stored = store_day(sweep, &line->days[STORING], &line->error);
    clear_day(&line->days[STORING]);
    if (!stored || line->position >= sweep->days->len)
        return;
    Day *day = &line->days[LOADING];
    PskDate date = g_array_index(sweep->days, PskArticleDay, line->position).date;
    day->loaded = psk_store_load_day(sweep->store, date, &line->error);
    if (day->loaded)
        day->index = psk_store_load_day_index(sweep->store, date, PSK_ALL_SHARDS, &line->error);
}

static void do_job(Line *line, Job job)
{
    const PskSweep *sweep = line->sweep;
    Day *days = line->days;
    if (job == USE_STORE) {
        use_store(line);
    } else if (job == MAKE_CLAIMS && days[CLAIMING].loaded) {
        days[CLAIMING].claims =
            psk_claims_new(&sweep->survey->rules, g_steal_pointer(&days[CLAIMING].loaded));
    } else if (job == GROUP && psk_method_uses_graphs(sweep->options->method.kind)) {
        days[ALIGNING].groups[GROUPED] = psk_grouper_advance(line->grouper, days[GROUPING].claims);
    } else if (job == ALIGN && days[ALIGNING].claims && sweep->ledger) {
        days[ALIGNING].groups[ALIGNED] = psk_aligner_align(line->aligner, days[ALIGNING].claims);
    } else if (job == FIND_BURSTS && days[JUDGING].claims) {
        days[JUDGING].arena = psk_arena_new();
        days[JUDGING].bursts = psk_bursts_find(sweep->survey->vocabulary, line->history,
                                               days[JUDGING].claims, days[JUDGING].arena);
    }
}

static void judge_group(Line *line, guint item, guint worker)
{
    const Day *day = &line->days[JUDGING];
    PskMethodKind method = line->sweep->options->method.kind;
    guint n_grouped = day->verdicts[GROUPED]->len;
    if (item < n_grouped)
        g_array_index(day->verdicts[GROUPED], PskVerdict, item) =
            psk_verdict_decide(day->groups[GROUPED]->pdata[item], &line->sources,
                               line->sweep->weights, method, &line->solvers[worker]);
    else
        g_array_index(day->verdicts[ALIGNED], PskVerdict, item - n_grouped) =
            psk_verdict_align(day->groups[ALIGNED]->pdata[item - n_grouped],
                              method == PSK_METHOD_CHIRPS ? &line->sources : NULL);
}

static void work(guint item, guint worker, gpointer line)
{
    if (item < N_JOBS)
        do_job(line, item);
    else
        judge_group(line, item - N_JOBS, worker);
}

/* Returns how many there are. */
static guint make_room_for_verdicts(Day *day)
{
    guint n_verdicts = 0;
    for (Kind kind = 0; kind < N_KINDS; kind++) {
        day->verdicts[kind] = g_array_new(FALSE, TRUE, sizeof(PskVerdict));
        g_array_set_clear_func(day->verdicts[kind], (GDestroyNotify)psk_verdict_clear);
        g_array_set_size(day->verdicts[kind], day->groups[kind] ? day->groups[kind]->len : 0);
        n_verdicts += day->verdicts[kind]->len;
    }
    return n_verdicts;
}

static gboolean take_step(Line *line, const PskTask *task, GError **error)
{
    /* An event may run into the day after its own, so the history is a day ahead of judging. */
    if (line->days[ALIGNING].index)
        psk_history_add(line->history, g_steal_pointer(&line->days[ALIGNING].index));
    guint n_items = N_JOBS + make_room_for_verdicts(&line->days[JUDGING]);
    gboolean finished = psk_task_for_each(task, n_items, work, line, error);
    if (!psk_task_settle(finished, g_steal_pointer(&line->error), error))
        return FALSE;
    memmove(line->days + 1, line->days, (N_STATIONS - 1) * sizeof(Day));
    line->days[LOADING] = (Day){0};
    return TRUE;
}

gboolean psk_sweep_run(const PskSweep *sweep, const PskTask *task, GError **error)
{
    const PskSurvey *survey = sweep->survey;
    g_auto(Line) line = {
        .sweep = sweep,
        .history = psk_history_new(),
        .grouper = psk_grouper_new(survey->entities, sweep->options->method.as_published),
        .aligner =
            psk_aligner_new(survey->entities, survey->wordnet, sweep->options->method.as_published),
        .solvers = g_new0(PskSolver, psk_task_get_threads(task)),
    };
    line.sources =
        (PskFeatureSources){survey->vocabulary,
                            line.history,
                            survey->usage,
                            survey->succession,
                            survey->habits,
                            survey->parallels,
                            survey->frames,
                            survey->lexicon,
                            survey->hindsight,
                            sweep->options->method.as_published ? NULL : survey->opposites,
                            sweep->options->method.as_published};
    for (guint i = 0; i < psk_task_get_threads(task); i++)
        line.solvers[i] = (PskSolver){sweep->options->solver, task ? task->cancellable : NULL};

    guint n_steps = sweep->days->len + N_STATIONS - 1;
    for (; line.position < n_steps; line.position++)
        if (!psk_task_report(task, "Finding events", line.position, n_steps, error) ||
            !take_step(&line, task, error))
            return FALSE;
    return TRUE;
}
