/* The weights of the three models that decide an event, and their file:
 *
 *     paraspike-weights 1
 *     [newsspike]               # then [pairwise] and [text-only]
 *     event    pair_spike  0.8
 *     unary    complement -1.5
 *     pairwise same_tense  0.6
 *
 * A feature that is not named weighs 0. Lines before any section belong to [newsspike]. The two
 * classifiers score a pair of phrases by the event's features, both phrases' unary ones and the
 * pair's own, so all three models have one layout. */
#pragma once

#include "model/graph.h"

typedef enum {
    PSK_MODEL_JOINT,
    PSK_MODEL_PAIRWISE,
    PSK_MODEL_TEXT_ONLY, /* the stand-in for Socher et al. (2011): pairwise text features alone */
    PSK_N_MODELS,
} PskModelKind;

/* Where each scope's features start in a PskVector. */
enum {
    PSK_VECTOR_EVENT = 0,
    PSK_VECTOR_UNARY = PSK_VECTOR_EVENT + PSK_N_EVENT_FEATURES,
    PSK_VECTOR_PAIRWISE = PSK_VECTOR_UNARY + PSK_N_UNARY_FEATURES,
    PSK_VECTOR_LENGTH = PSK_VECTOR_PAIRWISE + PSK_N_PAIRWISE_FEATURES,
};

/* A number for every feature of a graph. */
typedef struct {
    double values[PSK_VECTOR_LENGTH];
} PskVector;

guint psk_vector_get_start(PskFeatureScope scope);
PskFeatureScope psk_vector_get_scope(guint place);
const PskFeature *psk_vector_get_feature(guint place);

/* Adds `times` the features that count under the assignment. */
void psk_vector_add(PskVector *vector, const PskGraph *graph, PskAssignment assignment,
                    double times);

/* +1 or -1 where a feature's meaning fixes the sign of its weight, and else 0. Left free, a weight
 * may turn against its meaning to make up for a feature that says much the same. */
int psk_vector_get_sign(guint place);

/* Whether the model may weigh the feature at that place. */
gboolean psk_model_uses(PskModelKind model, guint place);

/* Read-only once made. */
typedef struct PskWeights PskWeights;

/* A NULL path is the shipped file, weights/newsspike.weights. */
PskWeights *psk_weights_load(const char *path, GError **error);

/* `name` is for messages. */
PskWeights *psk_weights_parse(const char *name, const char *text, GError **error);

/* The values are rounded as their text is. `comment` heads the text, and may be NULL. */
PskWeights *psk_weights_new(const PskVector vectors[PSK_N_MODELS], const char *comment);

void psk_weights_free(PskWeights *weights);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskWeights, psk_weights_free)

const PskVector *psk_weights_get_vector(const PskWeights *weights, PskModelKind model);
const char *psk_weights_get_text(const PskWeights *weights);

/* A hash of the values, which comments and the order of lines do not change. */
guint64 psk_weights_get_stamp(const PskWeights *weights);
