#include "lexicon/compare/features.h"

#include <math.h>

static const float ALIGNED = 0.5F; /* the least similarity at which a word is not missing */
static const float NEAR_COPY = 0.7F;
static const float UNRELATED = 0.3F;
static const float POSITION_DECAY = 0.8F;
static const float LEAST_IMPLIED = 0.1F;
static const float BRIEF_TEXT = 4, LONG_TEXT = 9; /* in content words */

typedef enum { NAME, NUMBER, DATE, COMMON, N_KINDS } Kind;

/* Sums over the content words of one text. */
typedef struct {
    float weights[N_KINDS];
    float shared[N_KINDS];
    float missing[N_KINDS];
    float squares, identical_squares, aligned_squares;
    float n_words, n_in_runs, n_runs, rarest;
    float best[PSK_N_ALIGNMENT_SOURCES];
    float missing_main_word;
    PskCues cues;
} Sums;

static float divide(float part, float whole)
{
    return whole > 0 ? part / whole : 0;
}

static float add_kinds(const float *values)
{
    return values[NAME] + values[NUMBER] + values[DATE] + values[COMMON];
}

static Kind get_kind(const PskWord *word)
{
    return word->amount.value != 0           ? NUMBER
           : word->type->cues & PSK_CUE_DATE ? DATE
           : word->is_name                   ? NAME
                                             : COMMON;
}

static Sums sum_words(const PskText *text, const PskText *other)
{
    Sums sums = {0};
    for (const PskWord *word = text->words; word < text->words + text->n_words; word++) {
        sums.cues |= word->is_name ? 0 : word->type->cues;
        if (word->weight == 0)
            continue;
        Kind kind = get_kind(word);
        float square = word->weight * word->weight;
        sums.weights[kind] += word->weight;
        sums.shared[kind] += word->weight * word->similarity;
        sums.missing[kind] += word->weight * (1 - word->similarity);
        sums.squares += square;
        sums.identical_squares += word->is_identical ? square : 0;
        sums.aligned_squares += square * word->similarity;
        sums.best[word->source] = MAX(sums.best[word->source], word->similarity);
        sums.rarest = MAX(sums.rarest, kind == COMMON ? word->weight * word->similarity : 0);
        const PskWord *before = psk_text_find_neighbour(text, word, -1);
        gboolean continues = before && word->partner && before->partner &&
                             psk_text_find_neighbour(other, word->partner, -1) == before->partner;
        sums.n_words++;
        sums.n_in_runs += continues ? word->similarity : 0;
        sums.n_runs += continues ? 0 : word->similarity;
    }
    return sums;
}

static void measure_words(const PskText *text, float *side)
{
    float total = 0, early_total = 0, position = 1, run = 0;
    gboolean has_name = FALSE;
    side[PSK_SIDE_ALL_IMPLIED] = text->n_words > 0 ? 1 : 0;
    for (const PskWord *word = text->words; word < text->words + text->n_words; word++) {
        if (word->weight == 0) {
            side[PSK_SIDE_MISSING_LINKS] +=
                word->type->cues & PSK_CUE_FILLER ? 0 : 1 - word->implied;
            continue;
        }
        total += word->weight;
        side[PSK_SIDE_IDENTICAL] += word->is_identical ? word->weight : 0;
        side[PSK_SIDE_IMPLIED] += word->weight * word->implied;
        side[PSK_SIDE_ALL_IMPLIED] *= word->is_denied ? 0 : MAX(word->implied, LEAST_IMPLIED);
        side[PSK_SIDE_ALIGNED_START] += position * word->weight * word->similarity;
        early_total += position * word->weight;
        position *= POSITION_DECAY;
        side[PSK_SIDE_MISSING_PREDICATES] += word->proposition ? 1 - word->implied : 0;
        run = word->similarity < ALIGNED ? run + word->weight : 0;
        side[PSK_SIDE_MISSING_RUN] = MAX(side[PSK_SIDE_MISSING_RUN], log1pf(run));
        if (get_kind(word) == NAME && !has_name)
            side[PSK_SIDE_MISSING_SUBJECT] = 1 - word->similarity;
        has_name |= get_kind(word) == NAME;
    }
    side[PSK_SIDE_IDENTICAL] = divide(side[PSK_SIDE_IDENTICAL], total);
    side[PSK_SIDE_IMPLIED] = divide(side[PSK_SIDE_IMPLIED], total);
    side[PSK_SIDE_ALIGNED_START] = divide(side[PSK_SIDE_ALIGNED_START], early_total);
    side[PSK_SIDE_MISSING_LINKS] = log1pf(side[PSK_SIDE_MISSING_LINKS]);
    side[PSK_SIDE_MISSING_PREDICATES] = log1pf(side[PSK_SIDE_MISSING_PREDICATES]);
}

static void measure_side(const PskText *text, Sums *sums, const Sums *other, float *side)
{
    measure_words(text, side);
    side[PSK_SIDE_ALIGNED] = divide(add_kinds(sums->shared), add_kinds(sums->weights));
    side[PSK_SIDE_ALIGNED_COMMON] = sums->weights[COMMON] > 0
                                        ? sums->shared[COMMON] / sums->weights[COMMON]
                                        : side[PSK_SIDE_ALIGNED];
    const PskTextUnit *statement = psk_text_find_statement(text);
    const PskWord *main_word = statement ? statement->main_word : NULL;
    side[PSK_SIDE_MAIN_WORD] = main_word ? main_word->implied : side[PSK_SIDE_ALIGNED_COMMON];
    sums->missing_main_word =
        1 - (main_word ? main_word->similarity : side[PSK_SIDE_ALIGNED_COMMON]);
    float implied = 0;
    for (guint i = 0; i < text->n_propositions; i++)
        implied += text->propositions[i].implied;
    side[PSK_SIDE_PROPOSITIONS] =
        statement ? implied / (float)text->n_propositions : side[PSK_SIDE_ALL_IMPLIED];
    side[PSK_SIDE_MISSING] = log1pf(add_kinds(sums->missing));
    side[PSK_SIDE_MISSING_NAMES] = log1pf(sums->missing[NAME]);
    side[PSK_SIDE_MISSING_NUMBERS] = log1pf(sums->missing[NUMBER] + sums->missing[DATE]);
    side[PSK_SIDE_HEDGE] = sums->cues & ~other->cues & PSK_CUE_HEDGE ? side[PSK_SIDE_ALIGNED] : 0;
    side[PSK_SIDE_LENGTH] = log1pf(sums->n_words);
    side[PSK_SIDE_ASSERTS] =
        statement && statement->proposition->flags & PSK_PROPOSITION_ASSERTED ? 1 : 0;
    side[PSK_SIDE_QUESTION] = sums->cues & PSK_CUE_QUESTION || strchr(text->text, '?') ? 1 : 0;
    side[PSK_SIDE_LISTING] = sums->cues & PSK_CUE_LISTING ? 1 : 0;
}

/* For each kind, whether an unaligned word faces another across an aligned neighbour. */
static void find_replaced(const PskText *text, const PskText *other, float *replaced)
{
    for (const PskWord *word = text->words; word < text->words + text->n_words; word++) {
        for (int step = -1; step <= 1 && word->weight > 0 && word->similarity < ALIGNED;
             step += 2) {
            const PskWord *neighbour = psk_text_find_neighbour(text, word, step);
            const PskWord *facing =
                neighbour && neighbour->partner && neighbour->similarity >= ALIGNED
                    ? psk_text_find_neighbour(other, neighbour->partner, -step)
                    : NULL;
            if (facing && facing->similarity < ALIGNED && get_kind(facing) == get_kind(word))
                replaced[get_kind(word)] = 1;
        }
    }
}

static void measure_overlap(const Sums *a, const Sums *b, float *joint)
{
    float lengths = sqrtf(a->squares * b->squares);
    float cosine = divide(sqrtf(a->aligned_squares * b->aligned_squares), lengths);
    float shortness = (LONG_TEXT - MAX(a->n_words, b->n_words)) / (LONG_TEXT - BRIEF_TEXT);
    joint[PSK_JOINT_BRIEF] = CLAMP(shortness, 0, 1);
    joint[PSK_JOINT_COSINE] = divide(sqrtf(a->identical_squares * b->identical_squares), lengths);
    joint[PSK_JOINT_SOFT_COSINE] = cosine;
    joint[PSK_JOINT_NEAR_COPY] = MAX(0, cosine - NEAR_COPY);
    joint[PSK_JOINT_UNRELATED] = MAX(0, UNRELATED - cosine);
    joint[PSK_JOINT_BIGRAMS] = divide(a->n_in_runs + b->n_in_runs, a->n_words + b->n_words);
    joint[PSK_JOINT_SHARED_NAMES] = log1pf(MIN(a->shared[NAME], b->shared[NAME]));
    joint[PSK_JOINT_SHARED_COMMON] = log1pf(MIN(a->shared[COMMON], b->shared[COMMON]));
    joint[PSK_JOINT_SHARED_RAREST] = MIN(a->rarest, b->rarest);
    joint[PSK_JOINT_SHARED_RUNS] = log1pf(MIN(a->n_runs, b->n_runs));
    joint[PSK_JOINT_SHARED_NUMBERS] = log1pf(MIN(a->shared[NUMBER], b->shared[NUMBER]));
    joint[PSK_JOINT_BEST_RULE] =
        MAX(a->best[PSK_ALIGNED_BY_LEXICON], b->best[PSK_ALIGNED_BY_LEXICON]);
    joint[PSK_JOINT_BEST_WORDNET] =
        MAX(a->best[PSK_ALIGNED_BY_WORDNET], b->best[PSK_ALIGNED_BY_WORDNET]);
}

static float find_lesser_missing(const Sums *a, const Sums *b, Kind kind)
{
    return MIN(1, MIN(a->missing[kind], b->missing[kind]));
}

/* One conflict matters little between two long reports, and decides between two near copies. */
static void measure_conflicts(const PskAlignment *alignment, const Sums *a, const Sums *b,
                              float *joint)
{
    float scale = joint[PSK_JOINT_SOFT_COSINE] * joint[PSK_JOINT_SOFT_COSINE];
    float replaced[N_KINDS] = {0};
    find_replaced(&alignment->texts[0], &alignment->texts[1], replaced);
    find_replaced(&alignment->texts[1], &alignment->texts[0], replaced);
    joint[PSK_JOINT_CONTRADICTION] = scale * alignment->contradiction;
    joint[PSK_JOINT_SWAPPED_ROLES] = scale * alignment->swapped_roles;
    joint[PSK_JOINT_OTHER_ARGUMENT] = scale * alignment->other_argument;
    joint[PSK_JOINT_OTHER_PREPOSITION] = scale * alignment->other_preposition;
    joint[PSK_JOINT_ANTONYMS] = scale * alignment->antonyms;
    joint[PSK_JOINT_NEGATION] = (a->cues ^ b->cues) & PSK_CUE_NEGATION ? scale : 0;
    joint[PSK_JOINT_OTHER_NAME] = scale * find_lesser_missing(a, b, NAME);
    joint[PSK_JOINT_OTHER_NUMBER] = scale * find_lesser_missing(a, b, NUMBER);
    joint[PSK_JOINT_OTHER_DATE] = scale * find_lesser_missing(a, b, DATE);
    joint[PSK_JOINT_OTHER_MAIN_WORD] =
        MIN(a->missing_main_word, b->missing_main_word) / sqrtf(1 + MIN(a->n_words, b->n_words));
    joint[PSK_JOINT_REPLACED_NAME] = scale * replaced[NAME];
    joint[PSK_JOINT_REPLACED_NUMBER] = scale * replaced[NUMBER];
    joint[PSK_JOINT_REPLACED_WORD] = scale * replaced[COMMON];
}

PskCompareFeatures psk_compare_features_measure(const PskAlignment *alignment)
{
    const PskText *texts = alignment->texts;
    PskCompareFeatures features = {0};
    Sums sums[2] = {sum_words(&texts[0], &texts[1]), sum_words(&texts[1], &texts[0])};
    for (int i = 0; i < 2; i++)
        measure_side(&texts[i], &sums[i], &sums[!i], features.sides[i]);
    float *joint = features.joint;
    measure_overlap(&sums[0], &sums[1], joint);
    measure_conflicts(alignment, &sums[0], &sums[1], joint);
    for (guint i = 0; i < alignment->n_links; i++) {
        const PskPropositionLink *link = &alignment->links[i];
        float arguments = link->arguments * (float)link->n_slots / PSK_MOST_SLOTS;
        joint[PSK_JOINT_BEST_ARGUMENTS] = MAX(joint[PSK_JOINT_BEST_ARGUMENTS], arguments);
        joint[PSK_JOINT_BEST_LINK] =
            MAX(joint[PSK_JOINT_BEST_LINK], link->arguments * link->predicates.similarity);
    }
    return features;
}
