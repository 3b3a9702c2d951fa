/* Looking at what a command has said and stored. */
#pragma once

#include "../../support/support.h"

/* Shows the whole text when it fails. */
#define assert_holds(text, part) g_assert_cmpstr(strstr(text, part) ? (part) : (text), ==, part)

/* Of a project in the scratch folder. */
static inline char *list_articles(const char *project_name)
{
    g_autofree char *project = test_scratch_path(project_name);
    g_autoptr(TestRun) run = test_run_cli(NULL, "articles", project, NULL);
    return g_steal_pointer(&run->out);
}
