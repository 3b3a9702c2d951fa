#include "../support/support.h"

/* Presses Tab at the end of the line in $2, and prints the offers. Where bash is asked to complete
 * paths itself, prints which kind. */
static const char press_tab[] =
    "source \"$1\"\n"
    "compopt() { printf '<%s>' \"$2\"; }\n"
    "read -ra COMP_WORDS <<<\"paraspike ${2/=/ = }\"\n"
    "[[ $2 && $2 != *' ' ]] || COMP_WORDS+=('')\n"
    "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
    "_paraspike \"$PARASPIKE_CLI\" \"${COMP_WORDS[-1]#=}\" \"${COMP_WORDS[-2]}\"\n"
    "printf %s \"${COMPREPLY[*]}\"\n";

static const char methods[] =
    "combined newsspike chirps all-phrases pairwise text-only resolver cosine";

static void test_offers(void)
{
    static const struct {
        const char *line;
        const char *offers;
    } cases[] = {
        {"ex", "export explain extract"},
        {"ev", "events evaluate"},
        {"--v", "--version"},
        {"label ", "compare draw read export import"},
        {"evaluate pa", "parser pairs"},
        {"train --no", "--no-shipped"},
        {"train parser --n", "--news"},
        {"label draw news.paraspike --c", "--clusters --count --confidence --chirps-score"},
        {"mine --method ", methods},
        {"query news.paraspike --method=", methods},
        {"run --method=c", "combined chirps cosine"},
        {"label draw --kind ", "verb noun one-slot"},
        {"mine --solver ", "search lp_solve"},
        {"import --date-order ", "dmy mdy ymd"},
        {"extract --extractor ", "pattern tree"},
        {"series --by ", "hour day week"},
        {"bursts --sort ", "surprise size"},
        {"events --sort ", "articles spike phrases paraphrases newest oldest"},
        {"events --without t", "tense text"},
        {"explain --without s", "spike syntax semantic"},
        {"import --dr", "--dry-run"},
        {"export -o ", "<dirnames>"},
        {"label draw -o ", "<default>"},
        {"mine --weights=my", "<default>"},
        {"mine -j ", ""},
        {"mine ", "<default>"},
        {"mine --as-published ", "<default>"},
        {"label export ", "<default>"},
        {"nonsense --", ""},
    };
    const char *script = g_test_get_filename(G_TEST_DIST, "../packaging/completion.bash", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *argv[] = {"bash", "-c", press_tab, "bash", script, cases[i].line, NULL};
        g_autofree char *offers = NULL;
        g_autofree char *complaints = NULL;
        g_test_message("paraspike %s", cases[i].line);
        g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                                   &offers, &complaints, NULL, NULL));
        g_assert_cmpstr(complaints, ==, "");
        g_assert_cmpstr(offers, ==, cases[i].offers);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/install/completion", test_offers);
    return g_test_run();
}
