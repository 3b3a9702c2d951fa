#include "rank/method.h"

#include "base/error.h"

extern const PskMethodClass psk_combined_method, psk_newsspike_method, psk_chirps_method,
    psk_all_phrases_method, psk_pairwise_method, psk_text_only_method, psk_resolver_method,
    psk_cosine_method;

static const PskMethodClass *const methods[] = {
    &psk_combined_method,    &psk_newsspike_method, &psk_chirps_method,
    &psk_all_phrases_method, &psk_pairwise_method,  &psk_text_only_method,
    &psk_resolver_method,    &psk_cosine_method,    NULL,
};

static const PskMethodSettings our_settings = {
    .matches_entities = TRUE,
    .groups_loosely = TRUE,
    .lead_restates_title = TRUE,
    .rules_out_conflicts = TRUE,
    .uses_stories = TRUE,
    .needs_two_outlets = TRUE,
    .ranks_by_mean = TRUE,
};
const PskMethodSettings psk_newsspike_settings = {.extractor = PSK_PROPOSITION_BY_PATTERN};
const PskMethodSettings psk_chirps_settings = {.extractor = PSK_PROPOSITION_BY_TREE};

const PskMethodClass *const *psk_method_list(void)
{
    return methods;
}

const PskMethodClass *psk_method_get_class(PskMethod method)
{
    const PskMethodClass *const *class = methods;
    while (*class && g_ascii_strcasecmp((*class)->name, psk_method_get_name(method)) != 0)
        class ++;
    return *class;
}

const PskMethodSettings *psk_method_get_settings(PskMethod method)
{
    return method.as_published ? psk_method_get_class(method)->published : &our_settings;
}

gboolean psk_method_parse(const char *name, gboolean as_published, PskMethod *method,
                          GError **error)
{
    const PskMethodClass *class = psk_method_get_class((PskMethod){name});
    if (!class) {
        g_autoptr(GString) list = g_string_new(methods[0]->name);
        for (guint i = 1; methods[i]; i++)
            g_string_append_printf(list, ", %s", methods[i]->name);
        return psk_fail(error, PSK_ERROR_INPUT, "there is no method \"%s\": choose from %s", name,
                        list->str);
    }
    if (as_published && !class->published)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "--as-published needs a method from a paper, such as --method newsspike "
                        "or --method chirps");
    *method = (PskMethod){class->name, as_published};
    return TRUE;
}

PskAssignment psk_method_decide(PskMethod method, PskSolver *solver, const PskWeights *weights,
                                const PskGraph *graph, const PskInferenceOptions *options)
{
    const PskMethodClass *class = psk_method_get_class(method);
    PskFactors factors;
    psk_factors_init(&factors, graph, psk_weights_get_vector(weights, class->model), options);
    return class->decide(solver, &factors, graph);
}
