/* A day's events close only once the next day's claims have had their chance to join, so each step
 * has two halves. First, side by side: the store takes the last step's verdicts and gives the next
 * day; today's claims are made and grouped; and yesterday's are aligned and searched for bursts.
 * Then all threads judge yesterday's groups. */
#include "pipeline/mine/sweep.h"

#include "align/chirps.h"
#include "event/bursts.h"
#include "event/grouper.h"
#include "store/days.h"

typedef enum { GROUP_TODAY, USE_STORE, ALIGN_YESTERDAY, FIND_BURSTS, N_JOBS } Job;

/* What one step leaves for the store. */
typedef struct {
    GPtrArray *groups[2]; /* by the grouper, and by Chirps */
    GArray *verdicts[2];
    GArray *bursts;
    PskArena *arena;
} Harvest;

enum { GROUPED, ALIGNED };

typedef struct {
    const PskSweep *sweep;
    PskFeatureSources sources;
    PskHistory *history;
    PskGrouper *grouper;
    PskAligner *aligner;
    PskSolver *solvers; /* one for each worker */
    guint position;     /* of the day that is loaded next */
    PskDay *loaded;
    PskDayIndex *loaded_index;
    PskDay *unread; /* today, before its claims are made */
    PskClaims *today;
    PskClaims *yesterday;
    Harvest current;
    Harvest ripe;
    GError *error;
} Progress;

static void clear_harvest(Harvest *harvest)
{
    for (int i = 0; i < 2; i++) {
        g_clear_pointer(&harvest->groups[i], g_ptr_array_unref);
        g_clear_pointer(&harvest->verdicts[i], g_array_unref);
    }
    g_clear_pointer(&harvest->bursts, g_array_unref);
    g_clear_pointer(&harvest->arena, psk_arena_free);
}

static void clear_progress(Progress *progress)
{
    clear_harvest(&progress->current);
    clear_harvest(&progress->ripe);
    g_clear_pointer(&progress->aligner, psk_aligner_free);
    g_clear_pointer(&progress->grouper, psk_grouper_free);
    g_clear_pointer(&progress->loaded, psk_day_free);
    g_clear_pointer(&progress->loaded_index, psk_day_index_free);
    g_clear_pointer(&progress->unread, psk_day_free);
    g_clear_pointer(&progress->today, psk_claims_free);
    g_clear_pointer(&progress->yesterday, psk_claims_free);
    g_clear_pointer(&progress->history, psk_history_free);
    g_clear_pointer(&progress->solvers, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Progress, clear_progress)

static gboolean store_harvest(const PskSweep *sweep, const Harvest *harvest, GError **error)
{
    for (guint i = 0; harvest->bursts && i < harvest->bursts->len; i++)
        if (!psk_generation_add_burst(sweep->generation,
                                      &g_array_index(harvest->bursts, PskBurst, i), error))
            return FALSE;
    return !sweep->ledger || !harvest->verdicts[GROUPED] ||
           psk_ledger_add_day(sweep->ledger, harvest->verdicts[GROUPED], harvest->verdicts[ALIGNED],
                              error);
}

static void use_store(Progress *progress)
{
    const PskSweep *sweep = progress->sweep;
    gboolean stored = store_harvest(sweep, &progress->ripe, &progress->error);
    clear_harvest(&progress->ripe);
    if (!stored || progress->position >= sweep->days->len)
        return;
    PskDate date = g_array_index(sweep->days, PskArticleDay, progress->position).date;
    progress->loaded = psk_store_load_day(sweep->store, date, &progress->error);
    if (progress->loaded)
        progress->loaded_index =
            psk_store_load_day_index(sweep->store, date, PSK_ALL_SHARDS, &progress->error);
}

static void do_job(guint job, guint worker, gpointer data)
{
    Progress *progress = data;
    const PskSweep *sweep = progress->sweep;
    const PskSurvey *survey = sweep->survey;
    Harvest *harvest = &progress->current;
    if (job == USE_STORE) {
        use_store(progress);
    } else if (job == GROUP_TODAY) {
        if (progress->unread)
            progress->today = psk_claims_new(&survey->rules, g_steal_pointer(&progress->unread));
        if (psk_method_uses_graphs(sweep->options->method.kind))
            harvest->groups[GROUPED] = psk_grouper_advance(progress->grouper, progress->today);
    } else if (job == ALIGN_YESTERDAY && progress->yesterday && sweep->ledger) {
        harvest->groups[ALIGNED] = psk_aligner_align(progress->aligner, progress->yesterday);
    } else if (job == FIND_BURSTS && progress->yesterday) {
        harvest->arena = psk_arena_new();
        harvest->bursts = psk_bursts_find(survey->vocabulary, progress->history,
                                          progress->yesterday, harvest->arena);
    }
}

static void judge_group(guint item, guint worker, gpointer data)
{
    Progress *progress = data;
    const Harvest *harvest = &progress->current;
    PskMethodKind method = progress->sweep->options->method.kind;
    guint n_grouped = harvest->verdicts[GROUPED]->len;
    if (item < n_grouped)
        g_array_index(harvest->verdicts[GROUPED], PskVerdict, item) =
            psk_verdict_decide(harvest->groups[GROUPED]->pdata[item], &progress->sources,
                               progress->sweep->weights, method, &progress->solvers[worker]);
    else
        g_array_index(harvest->verdicts[ALIGNED], PskVerdict, item - n_grouped) =
            psk_verdict_align(harvest->groups[ALIGNED]->pdata[item - n_grouped],
                              method == PSK_METHOD_CHIRPS ? &progress->sources : NULL);
}

static gboolean judge_groups(Progress *progress, const PskTask *task, GError **error)
{
    Harvest *harvest = &progress->current;
    guint n_groups = 0;
    for (int i = 0; i < 2; i++) {
        harvest->verdicts[i] = g_array_new(FALSE, TRUE, sizeof(PskVerdict));
        g_array_set_clear_func(harvest->verdicts[i], (GDestroyNotify)psk_verdict_clear);
        g_array_set_size(harvest->verdicts[i], harvest->groups[i] ? harvest->groups[i]->len : 0);
        n_groups += harvest->verdicts[i]->len;
    }
    return psk_task_for_each(task, n_groups, judge_group, progress, error);
}

static gboolean take_step(Progress *progress, const PskTask *task, GError **error)
{
    if (progress->loaded_index)
        psk_history_add(progress->history, g_steal_pointer(&progress->loaded_index));
    progress->unread = g_steal_pointer(&progress->loaded);
    gboolean finished = psk_task_for_each(task, N_JOBS, do_job, progress, error);
    if (!psk_task_settle(finished, g_steal_pointer(&progress->error), error) ||
        !judge_groups(progress, task, error))
        return FALSE;
    progress->ripe = progress->current;
    progress->current = (Harvest){0};
    g_clear_pointer(&progress->yesterday, psk_claims_free);
    progress->yesterday = g_steal_pointer(&progress->today);
    return TRUE;
}

gboolean psk_sweep_run(const PskSweep *sweep, const PskTask *task, GError **error)
{
    const PskSurvey *survey = sweep->survey;
    g_auto(Progress) progress = {
        .sweep = sweep,
        .history = psk_history_new(),
        .grouper = psk_grouper_new(survey->entities, sweep->options->method.as_published),
        .aligner =
            psk_aligner_new(survey->entities, survey->wordnet, sweep->options->method.as_published),
        .solvers = g_new0(PskSolver, psk_task_get_threads(task)),
    };
    progress.sources = (PskFeatureSources){
        survey->vocabulary, progress.history, survey->usage,
        survey->succession, survey->valency,  survey->parallels,
        survey->frames,     survey->lexicon,  sweep->options->method.as_published};
    for (guint i = 0; i < psk_task_get_threads(task); i++)
        progress.solvers[i] = (PskSolver){sweep->options->solver, task ? task->cancellable : NULL};

    /* A day is loaded, grouped, judged and stored in four steps. */
    guint n_steps = sweep->days->len + 3;
    for (; progress.position < n_steps; progress.position++)
        if (!psk_task_report(task, "Finding events", progress.position, n_steps, error) ||
            !take_step(&progress, task, error))
            return FALSE;
    return TRUE;
}
