/* Newton's method. Each quadratic step is solved by coordinate descent, which makes it simple to
 * hold a weight at 0 where it would take the wrong sign. */
#include "model/learn/logistic.h"

enum { MOST_STEPS = 30, SWEEPS = 200, MOST_HALVINGS = 20 };
enum { BLOCK = 8, PADDING = 3 };
static const double LEAST_PROGRESS = 1e-7;
static const double LEAST_DEVIATION = 1e-6;
/* Keeps the intercept finite where all rows agree. */
static const double INTERCEPT_PENALTY = 1e-3;

typedef struct {
    const PskLogisticProblem *problem;
    guint width; /* the columns, then a 1 for the intercept */
    double *means;
    double *scales;
    float *rows; /* standardized */
} Design;

static void design_clear(Design *design)
{
    g_free(design->means);
    g_free(design->scales);
    g_free(design->rows);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Design, design_clear)

static double get_importance(const PskLogisticProblem *problem, guint row)
{
    return problem->importances ? problem->importances[row] : 1;
}

static double get_penalty(const Design *design, guint column)
{
    return column + 1 < design->width ? design->problem->penalty : INTERCEPT_PENALTY;
}

static void standardize(Design *design, guint column)
{
    const PskLogisticProblem *problem = design->problem;
    double total = 0, sum = 0, squares = 0;
    for (gsize row = 0; row < problem->n_rows; row++) {
        double value = problem->values[row * problem->n_columns + column];
        total += get_importance(problem, row);
        sum += get_importance(problem, row) * value;
        squares += get_importance(problem, row) * value * value;
    }
    double mean = total > 0 ? sum / total : 0;
    double deviation = total > 0 ? sqrt(fmax(squares / total - mean * mean, 0)) : 0;
    design->means[column] = mean;
    design->scales[column] = deviation > LEAST_DEVIATION * fmax(1, fabs(mean)) ? 1 / deviation : 0;
    for (gsize row = 0; row < problem->n_rows; row++)
        design->rows[row * design->width + column] =
            (problem->values[row * problem->n_columns + column] - mean) * design->scales[column];
}

static Design make_design(const PskLogisticProblem *problem)
{
    guint width = problem->n_columns + 1;
    Design design = {problem, width, g_new(double, width), g_new(double, width),
                     g_new(float, (gsize)problem->n_rows *width)};
    for (guint column = 0; column < problem->n_columns; column++)
        standardize(&design, column);
    for (gsize row = 0; row < problem->n_rows; row++)
        design.rows[row * width + problem->n_columns] = 1;
    return design;
}

static double predict(const Design *design, gsize row, const double *weights)
{
    double sum = 0;
    for (guint i = 0; i < design->width; i++)
        sum += weights[i] * design->rows[row * design->width + i];
    return sum;
}

static double measure_loss(const Design *design, const double *weights)
{
    const PskLogisticProblem *problem = design->problem;
    double loss = 0;
    for (guint row = 0; row < problem->n_rows; row++) {
        double score = predict(design, row, weights);
        loss += get_importance(problem, row) *
                (fmax(score, 0) + log1p(exp(-fabs(score))) - problem->targets[row] * score);
    }
    for (guint i = 0; i < design->width; i++)
        loss += get_penalty(design, i) * weights[i] * weights[i] / 2;
    return loss;
}

/* Adds a block of rows to the Hessian's lower half. Each sum takes the rows in their order, so the
 * size of a block does not change the result. It may write a little past the diagonal. */
static void add_block(double *hessian, gsize width, const double *block, const double *curvatures)
{
    typedef double Pair __attribute__((vector_size(16), aligned(8)));
    gsize stride = width + PADDING;
    for (gsize i = 0; i < width; i++) {
        double scaled[BLOCK];
        gboolean is_constant = TRUE;
        for (gsize row = 0; row < BLOCK; row++) {
            scaled[row] = curvatures[row] * block[row * stride + i];
            is_constant &= scaled[row] == 0;
        }
        for (gsize j = 0; j <= i && !is_constant; j += 4) {
            Pair *sums = (Pair *)(hessian + i * stride + j), low = sums[0], high = sums[1];
#pragma GCC unroll 8
            for (gsize row = 0; row < BLOCK; row++) {
                const Pair *values = (const Pair *)(block + row * stride + j);
                low += scaled[row] * values[0];
                high += scaled[row] * values[1];
            }
            sums[0] = low;
            sums[1] = high;
        }
    }
}

static void differentiate(const Design *design, const double *weights, double *gradient,
                          double *hessian)
{
    const PskLogisticProblem *problem = design->problem;
    gsize width = design->width, stride = width + PADDING;
    g_autofree double *padded = g_new0(double, width *stride);
    g_autofree double *block = g_new0(double, BLOCK *stride);
    for (guint first = 0; first < problem->n_rows; first += BLOCK) {
        double curvatures[BLOCK] = {0};
        for (guint row = first; row < MIN(first + BLOCK, problem->n_rows); row++) {
            const float *values = design->rows + row * width;
            double chance = psk_sigmoid(predict(design, row, weights));
            double importance = get_importance(problem, row);
            curvatures[row - first] = importance * chance * (1 - chance);
            for (gsize i = 0; i < width; i++) {
                gradient[i] += importance * (chance - problem->targets[row]) * values[i];
                block[(row - first) * stride + i] = values[i];
            }
        }
        add_block(padded, width, block, curvatures);
    }
    for (gsize i = 0; i < width; i++)
        memcpy(hessian + i * width, padded + i * stride, (i + 1) * sizeof *hessian);
    for (gsize i = 0; i < width; i++) {
        gradient[i] += get_penalty(design, i) * weights[i];
        hessian[i * width + i] += get_penalty(design, i);
        for (gsize j = 0; j < i; j++)
            hessian[j * width + i] = hessian[i * width + j];
    }
}

/* Moves `weights` to the least of the loss's quadratic approximation there. */
static void take_newton_step(const Design *design, double *weights)
{
    gsize width = design->width;
    g_autofree double *gradient = g_new0(double, width);
    g_autofree double *hessian = g_new0(double, width *width);
    differentiate(design, weights, gradient, hessian);
    const gint8 *signs = design->problem->signs;
    for (guint sweep = 0; sweep < SWEEPS; sweep++)
        for (gsize i = 0; i < width; i++) {
            double change = -gradient[i] / hessian[i * width + i];
            if (signs && i + 1 < width && signs[i] * (weights[i] + change) < 0)
                change = -weights[i];
            weights[i] += change;
            for (gsize j = 0; j < width; j++)
                gradient[j] += change * hessian[i * width + j];
        }
}

/* Returns how far the loss fell. A step that overshoots is halved. */
static double improve(const Design *design, double *weights)
{
    double before = measure_loss(design, weights);
    g_autofree double *next = g_memdup2(weights, design->width * sizeof *weights);
    take_newton_step(design, next);
    for (guint halvings = 0; halvings < MOST_HALVINGS; halvings++) {
        double after = measure_loss(design, next);
        if (after <= before) {
            memcpy(weights, next, design->width * sizeof *weights);
            return before - after;
        }
        for (guint i = 0; i < design->width; i++)
            next[i] = (next[i] + weights[i]) / 2;
    }
    return 0;
}

double psk_logistic_fit(const PskLogisticProblem *problem, double *weights)
{
    g_auto(Design) design = make_design(problem);
    g_autofree double *standard = g_new0(double, design.width);
    for (guint step = 0; step < MOST_STEPS; step++)
        if (improve(&design, standard) <= LEAST_PROGRESS * problem->n_rows)
            break;
    double intercept = standard[problem->n_columns];
    for (guint i = 0; i < problem->n_columns; i++) {
        weights[i] = standard[i] * design.scales[i];
        intercept -= weights[i] * design.means[i];
    }
    return intercept;
}
