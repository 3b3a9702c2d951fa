/* Keeps control characters from the terminal, whichever command prints them. */
#pragma once

/* From now on stdout and stderr write C0 and C1 controls, DEL, line separators and direction marks
 * as \u001b, which in a JSON string is the same character, and bytes that are not UTF-8 as \xff.
 * Newlines and tabs pass. */
void cli_escape_streams(void);
