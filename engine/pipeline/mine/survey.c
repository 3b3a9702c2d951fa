#include "pipeline/mine/survey.h"

#include "base/data.h"
#include "store/corrections.h"
#include "store/days.h"

/* The counts are independent of one another, so each is a job. The longest come first. */
typedef enum {
    LOAD_NEXT,
    DISTRIBUTION,
    PARALLELS,
    SUCCESSION,
    BOILERPLATE,
    USAGE,
    HABITS,
    N_JOBS
} Job;

typedef struct {
    PskDay *readings;
    GArray *uses; /* of PskFramedUse; NULL for a method without graphs */
} Day;

static void clear_day(Day *day)
{
    g_clear_pointer(&day->uses, g_array_unref);
    g_clear_pointer(&day->readings, psk_day_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Day, clear_day)

typedef struct {
    PskSurvey *survey;
    PskMethodKind method;
    PskStore *store;
    const Day *day;
    const PskArticleDay *next;
    Day loaded;
    GError *error;
} Step;

static void load_next(Step *step)
{
    step->loaded.readings = psk_store_load_day(step->store, step->next->date, &step->error);
    if (step->loaded.readings && psk_method_uses_graphs(step->method))
        step->loaded.uses = psk_frames_read_day(step->survey->frames, step->loaded.readings);
}

static void work(guint job, guint worker, gpointer data)
{
    Step *step = data;
    const PskSurvey *survey = step->survey;
    const Day *day = step->day;
    if (job == LOAD_NEXT && step->next)
        load_next(step);
    else if (job == DISTRIBUTION && day->uses && step->method == PSK_METHOD_COMBINED)
        psk_distribution_add_day(survey->distribution, day->uses);
    else if (job == PARALLELS && day->uses)
        psk_parallels_add_day(survey->parallels, day->readings->date, day->uses);
    else if (job == SUCCESSION && day->uses)
        psk_succession_add_day(survey->succession, day->readings);
    else if (job == BOILERPLATE && day->readings)
        psk_boilerplate_add_day(survey->boilerplate, day->readings);
    else if (job == USAGE && day->readings)
        psk_usage_add_day(survey->usage, day->readings);
    else if (job == HABITS && day->uses)
        psk_habits_add_day(survey->habits, day->uses);
}

static void finish(guint job, guint worker, gpointer data)
{
    PskSurvey *survey = data;
    if (job == DISTRIBUTION)
        psk_distribution_finish(survey->distribution);
    else if (job == PARALLELS)
        psk_parallels_finish(survey->parallels);
}

static gboolean count_days(PskSurvey *survey, PskStore *store, const GArray *days, PskMethod method,
                           const PskTask *task, GError **error)
{
    g_auto(Day) day = {0};
    for (guint i = 0; i <= days->len; i++) {
        Step step = {survey, method.kind, store, &day,
                     i < days->len ? &g_array_index(days, PskArticleDay, i) : NULL};
        gboolean finished = psk_task_report(task, "Counting", i, days->len, error) &&
                            psk_task_for_each(task, N_JOBS, work, &step, error);
        clear_day(&day);
        day = step.loaded;
        if (!psk_task_settle(finished, step.error, error))
            return FALSE;
    }
    return psk_task_for_each(task, N_JOBS, finish, survey, error);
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
    survey->hindsight = survey->succession ? psk_word_list_load("hindsight.txt", error) : NULL;
    return survey->hindsight != NULL;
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
    survey->opposites = psk_opposites_new(survey->frames, survey->lexicon, error);
    if (!survey->opposites)
        return NULL;
    survey->boilerplate = psk_boilerplate_new();
    survey->usage = psk_usage_new();
    survey->habits = psk_habits_new();
    survey->parallels = psk_parallels_new();
    survey->distribution = psk_distribution_new();
    survey->rules = (PskClaimRules){survey->vocabulary, survey->entities, survey->boilerplate,
                                    survey->usage, choose_extractor(method)};
    return count_days(survey, store, days, method, task, error) ? g_steal_pointer(&survey) : NULL;
}

void psk_survey_free(PskSurvey *survey)
{
    g_clear_pointer(&survey->distribution, psk_distribution_free);
    g_clear_pointer(&survey->habits, psk_habits_free);
    g_clear_pointer(&survey->parallels, psk_parallels_free);
    g_clear_pointer(&survey->succession, psk_succession_free);
    g_clear_pointer(&survey->usage, psk_usage_free);
    g_clear_pointer(&survey->boilerplate, psk_boilerplate_free);
    g_clear_pointer(&survey->hindsight, g_hash_table_unref);
    g_clear_pointer(&survey->opposites, psk_opposites_free);
    g_clear_pointer(&survey->frames, psk_frame_reader_free);
    g_clear_pointer(&survey->lexicon, psk_lexicon_free);
    g_clear_pointer(&survey->wordnet, psk_wordnet_free);
    g_clear_pointer(&survey->entities, psk_entity_reader_free);
    g_clear_pointer(&survey->vocabulary, psk_vocabulary_free);
    g_free(survey);
}
