import challenge from "./challenge.ts";
import daily from "./daily.ts";
import ending from "./ending.ts";
import ghost from "./ghost.ts";
import picker from "./picker.ts";
import progress from "./progress.ts";
import records from "./records.ts";
import replay from "./replay.ts";
import tournament from "./tournament.ts";

export default { challenge, daily, ending, ghost, picker, progress, records, replay, tournament };
