/**
 * Rises whenever `step` makes something else of the same world and inputs. Replays carry it, and
 * tests/unit/rules-version.test.ts ties it to a hash of the rules at work.
 */
export const RULES_VERSION = 2;
