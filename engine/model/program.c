#include "model/program.h"

#include <lpsolve/lp_lib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(lprec, delete_lp)

/* Columns count from 1: Z, the Ys, then the products. */
enum { Z_COLUMN = 1, FIRST_Y_COLUMN = 2 };

/* The first make_lp() sets the library's BLAS pointers, without a lock. */
static gpointer prepare_library(gpointer unused)
{
    delete_lp(make_lp(0, 0));
    return NULL;
}

static int add_variable(lprec *program, gint32 score, char *name)
{
    add_columnex(program, 1, (REAL[]){score}, (int[]){0});
    int column = get_Ncolumns(program);
    set_col_name(program, column, name);
    return column;
}

/* lp_solve may reorder the arrays that it is given, so each row has its own. */
static void add_at_most(lprec *program, int lesser, int greater)
{
    add_constraintex(program, 2, (REAL[]){1, -1}, (int[]){lesser, greater}, LE, 0);
}

/* The objective pushes a product one way, so only the bounds on that side are needed. */
static void add_product(lprec *program, const PskFactors *factors, int first, int second)
{
    gint32 score = factors->pairwise[first][second];
    if (score == 0)
        return;
    g_autofree char *name = g_strdup_printf("y%d_%d", first + 1, second + 1);
    int product = add_variable(program, score, name);
    first += FIRST_Y_COLUMN;
    second += FIRST_Y_COLUMN;
    if (score > 0) {
        add_at_most(program, product, first);
        add_at_most(program, product, second);
    } else {
        add_constraintex(program, 3, (REAL[]){1, 1, -1}, (int[]){first, second, product}, LE, 1);
    }
}

static void add_article(lprec *program, const PskFactors *factors, guint article)
{
    for (guint earlier = 0; earlier < article; earlier++)
        if (factors->articles[earlier] == factors->articles[article])
            return;
    REAL ones[PSK_MOST_PHRASES];
    int columns[PSK_MOST_PHRASES], n = 0;
    for (guint i = 0; i < factors->n_phrases; i++)
        if (psk_phrase_set_has(factors->articles[article], i)) {
            ones[n] = 1;
            columns[n++] = FIRST_Y_COLUMN + (int)i;
        }
    if (n < 2)
        return;
    add_constraintex(program, n, ones, columns, LE, 1);
    g_autofree char *name = g_strdup_printf("article%u", article + 1);
    set_row_name(program, get_Nrows(program), name);
}

static void add_pin(lprec *program, int column, gboolean value)
{
    add_constraintex(program, 1, (REAL[]){1}, (int[]){column}, EQ, value);
    g_autofree char *name = g_strdup_printf("pin%d", get_Nrows(program));
    set_row_name(program, get_Nrows(program), name);
}

static lprec *make_program(const PskFactors *factors)
{
    static GOnce prepared = G_ONCE_INIT;
    g_once(&prepared, prepare_library, NULL);
    lprec *program = make_lp(0, 0);
    set_verbose(program, NEUTRAL);
    set_binary(program, add_variable(program, factors->event, (char[]){"z"}), TRUE);
    if (factors->z != PSK_PIN_NONE)
        add_pin(program, Z_COLUMN, factors->z == PSK_PIN_TRUE);
    for (guint i = 0; i < factors->n_phrases; i++) {
        g_autofree char *name = g_strdup_printf("y%u", i + 1);
        int column = add_variable(program, factors->unary[i], name);
        set_binary(program, column, TRUE);
        add_at_most(program, column, Z_COLUMN);
        if (psk_phrase_set_has(factors->pinned_true, i))
            add_pin(program, column, TRUE);
        if (psk_phrase_set_has(factors->pinned_false, i))
            add_pin(program, column, FALSE);
    }
    for (guint article = 0; article < factors->n_articles; article++)
        add_article(program, factors, article);
    for (int i = 0; i < (int)factors->n_phrases; i++)
        for (int j = i + 1; j < (int)factors->n_phrases; j++)
            if (psk_phrase_set_has(factors->conflicts[i], j))
                add_constraintex(program, 2, (REAL[]){1, 1},
                                 (int[]){FIRST_Y_COLUMN + i, FIRST_Y_COLUMN + j}, LE, 1);
            else
                add_product(program, factors, i, j);
    set_maxim(program);
    return program;
}

static int __WINAPI is_cancelled(lprec *program, void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

/* Some optimum, with no regard to ties. */
static gboolean find_optimum(const PskFactors *factors, GCancellable *cancellable,
                             PskAssignment *assignment)
{
    g_autoptr(lprec) program = make_program(factors);
    put_abortfunc(program, is_cancelled, cancellable);
    int status = solve(program);
    *assignment = (PskAssignment){FALSE, 0, -INFINITY};
    REAL *values = NULL;
    if (status != OPTIMAL || !get_ptr_variables(program, &values))
        return status == INFEASIBLE;
    assignment->z = values[Z_COLUMN - 1] > 0.5;
    for (guint i = 0; i < factors->n_phrases; i++)
        assignment->y |= (PskPhraseSet)(values[FIRST_Y_COLUMN - 1 + i] > 0.5) << i;
    assignment->objective =
        psk_score_to_double(psk_factors_sum(factors, assignment->z, assignment->y));
    return psk_factors_allow(factors, assignment->z, assignment->y);
}

/* Putting the tie-break into the objective would take 30 more bits than lp_solve can be trusted
 * with. So the Ys are pinned one by one from the last, to false wherever that loses nothing. */
gboolean psk_program_solve(const PskFactors *factors, GCancellable *cancellable,
                           PskAssignment *assignment)
{
    if (!find_optimum(factors, cancellable, assignment))
        return FALSE;
    if (assignment->objective == 0 && psk_factors_allow(factors, FALSE, 0))
        *assignment = (PskAssignment){FALSE, 0, 0};
    PskFactors pinned = *factors;
    for (guint i = factors->n_phrases; i-- > 0;) {
        PskPhraseSet phrase = 1U << i;
        if (factors->pinned_true & phrase)
            continue;
        pinned.pinned_false |= phrase;
        if (!(assignment->y & phrase))
            continue;
        PskAssignment without;
        if (!find_optimum(&pinned, cancellable, &without))
            return FALSE;
        if (without.objective >= assignment->objective) {
            *assignment = without;
        } else {
            pinned.pinned_false &= ~phrase;
            pinned.pinned_true |= phrase;
        }
    }
    return TRUE;
}

static int __WINAPI append_text(void *text, char *piece)
{
    g_string_append(text, piece);
    return (int)strlen(piece);
}

char *psk_program_dup_text(const PskFactors *factors, const char *const *names)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "// Scores are the logs of the factors, times %d.\n",
                           PSK_SCORE_UNIT);
    for (guint i = 0; names && i < factors->n_phrases; i++) {
        g_autofree char *line = g_strdelimit(g_strdup(names[i]), "\r\n", ' ');
        g_string_append_printf(text, "// y%u: %s\n", i + 1, line);
    }
    g_string_append_c(text, '\n');
    g_autoptr(lprec) program = make_program(factors);
    write_lpex(program, text, append_text);
    return g_string_free(text, FALSE);
}
