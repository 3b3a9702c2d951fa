#include "pipeline/mine/survey.h"

#include "store/corrections.h"
#include "store/days.h"

/* The counts are independent of one another, so each is a job. The longest come first. */
typedef enum {
    DISTRIBUTION,
    PARALLELS,
    SUCCESSION,
    VALENCY,
    LOAD_NEXT,
    BOILERPLATE,
    USAGE,
    N_JOBS
} Job;

typedef struct {
    PskSurvey *survey;
    PskMethod method;
    PskStore *store;
    const PskDay *day;
    const PskArticleDay *next;
    PskDay *loaded;
    GError *error;
} Step;

static void work(guint job, guint worker, gpointer data)
{
    Step *step = data;
    if (job == LOAD_NEXT && step->next)
        step->loaded = psk_store_load_day(step->store, step->next->date, &step->error);
    if (!step->day)
        return;
    if (job == DISTRIBUTION && step->method.kind == PSK_METHOD_COMBINED)
        psk_distribution_add_day(step->survey->distribution, step->day);
    else if (job == SUCCESSION && psk_method_uses_graphs(step->method.kind))
        psk_succession_add_day(step->survey->succession, step->day);
    else if (job == VALENCY && psk_method_uses_graphs(step->method.kind))
        psk_valency_add_day(step->survey->valency, step->day);
    else if (job == PARALLELS && psk_method_uses_graphs(step->method.kind))
        psk_parallels_add_day(step->survey->parallels, step->day);
    else if (job == BOILERPLATE)
        psk_boilerplate_add_day(step->survey->boilerplate, step->day);
    else if (job == USAGE)
        psk_usage_add_day(step->survey->usage, step->day);
}

static gboolean count_days(PskSurvey *survey, PskStore *store, const GArray *days, PskMethod method,
                           const PskTask *task, GError **error)
{
    g_autoptr(PskDay) day = NULL;
    for (guint i = 0; i <= days->len; i++) {
        Step step = {survey, method, store, day,
                     i < days->len ? &g_array_index(days, PskArticleDay, i) : NULL};
        gboolean finished = psk_task_report(task, "Counting", i, days->len, error) &&
                            psk_task_for_each(task, N_JOBS, work, &step, error);
        g_clear_pointer(&day, psk_day_free);
        day = step.loaded;
        if (!psk_task_settle(finished, step.error, error))
            return FALSE;
    }
    psk_parallels_finish(survey->parallels);
    psk_distribution_finish(survey->distribution);
    return TRUE;
}

static gboolean load_resources(PskSurvey *survey, PskStore *store, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) corrections = psk_store_list_corrections(store, arena, error);
    survey->vocabulary = corrections ? psk_vocabulary_new(error) : NULL;
    if (!survey->vocabulary)
        return FALSE;
    survey->entities = psk_entity_reader_new(survey->vocabulary,
                                             (const PskCorrection *)(gpointer)corrections->data,
                                             corrections->len, error);
    survey->wordnet = survey->entities ? psk_wordnet_load(error) : NULL;
    survey->frames = survey->wordnet ? psk_frame_reader_new(error) : NULL;
    survey->succession = survey->frames ? psk_succession_new(survey->wordnet, error) : NULL;
    return survey->succession != NULL;
}

/* NewsSpike read with ReVerb, and Chirps with PropS. */
static PskPropositionFlags choose_extractor(PskMethod method)
{
    if (!method.as_published)
        return 0;
    return method.kind == PSK_METHOD_CHIRPS ? PSK_PROPOSITION_BY_TREE : PSK_PROPOSITION_BY_PATTERN;
}

PskSurvey *psk_survey_new(PskStore *store, const GArray *days, PskMethod method,
                          const PskTask *task, GError **error)
{
    g_autoptr(PskSurvey) survey = g_new0(PskSurvey, 1);
    if (!load_resources(survey, store, error))
        return NULL;
    survey->lexicon = psk_lexicon_new(survey->wordnet);
    survey->boilerplate = psk_boilerplate_new();
    survey->usage = psk_usage_new();
    survey->valency = psk_valency_new(survey->frames);
    survey->parallels = psk_parallels_new(survey->frames);
    survey->distribution = psk_distribution_new(survey->frames);
    survey->rules = (PskClaimRules){survey->vocabulary, survey->entities, survey->boilerplate,
                                    survey->usage, choose_extractor(method)};
    return count_days(survey, store, days, method, task, error) ? g_steal_pointer(&survey) : NULL;
}

void psk_survey_free(PskSurvey *survey)
{
    g_clear_pointer(&survey->distribution, psk_distribution_free);
    g_clear_pointer(&survey->valency, psk_valency_free);
    g_clear_pointer(&survey->parallels, psk_parallels_free);
    g_clear_pointer(&survey->succession, psk_succession_free);
    g_clear_pointer(&survey->usage, psk_usage_free);
    g_clear_pointer(&survey->boilerplate, psk_boilerplate_free);
    g_clear_pointer(&survey->frames, psk_frame_reader_free);
    g_clear_pointer(&survey->lexicon, psk_lexicon_free);
    g_clear_pointer(&survey->wordnet, psk_wordnet_free);
    g_clear_pointer(&survey->entities, psk_entity_reader_free);
    g_clear_pointer(&survey->vocabulary, psk_vocabulary_free);
    g_free(survey);
}
