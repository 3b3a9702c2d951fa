/* The word lists, and what must be known of the whole corpus before any day is mined. */
#pragma once

#include "base/task.h"
#include "core/method.h"
#include "event/claim.h"
#include "model/features/features.h"
#include "rank/distribution.h"
#include "store/articles.h"

typedef struct {
    PskVocabulary *vocabulary;
    PskEntityReader *entities; /* with the project's corrections */
    PskWordNet *wordnet;
    PskLexicon *lexicon;
    PskFrameReader *frames;
    PskOpposites *opposites;
    GHashTable *hindsight;
    PskBoilerplate *boilerplate;
    PskUsage *usage;
    PskSuccession *succession;     /* empty for a method without graphs */
    PskHabits *habits;             /* likewise */
    PskParallels *parallels;       /* likewise */
    PskDistribution *distribution; /* empty but for the combined method */
    PskClaimRules rules;           /* the method's */
} PskSurvey;

/* `days` is from psk_store_list_article_days(), and all have been parsed. */
PskSurvey *psk_survey_new(PskStore *store, const GArray *days, PskMethod method,
                          const PskTask *task, GError **error);
void psk_survey_free(PskSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSurvey, psk_survey_free)
