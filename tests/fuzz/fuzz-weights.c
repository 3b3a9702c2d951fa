/* The files of event weights, of the pair classifier and of its constraints. */
#include "fuzz.h"
#include "model/learn/boosting.h"
#include "model/weights.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *path = fuzz_write_file(data, size);
    g_autoptr(PskWeights) weights = psk_weights_load(path, NULL);
    g_autoptr(PskForest) forest = psk_forest_load(path, NULL);
    if (forest) {
        const float features[PSK_N_PAIR_FEATURES] = {0};
        g_assert_false(isnan(psk_forest_calibrate(forest, psk_forest_score(forest, features))));
    }
    PskConstraints constraints;
    psk_constraints_load(&constraints, path, NULL);
    return 0;
}
