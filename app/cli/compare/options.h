#pragma once

/* clang-format off */
#define CLI_COMPARE_LEXICON_OPTION(folder) \
    {"lexicon", 0, 0, G_OPTION_ARG_FILENAME, &(folder), "Use a release's lexicon, not the shipped one", "DIR"}
/* clang-format on */
