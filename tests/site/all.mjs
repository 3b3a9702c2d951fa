/* All tests in one process, so that they share their releases and their browser. */
import "./release.test.mjs";
import "./entries.test.mjs";
import "./search.test.mjs";
import "./lists.test.mjs";
