import courses from "./courses.ts";
import holes from "./holes.ts";
import parts from "./parts.ts";
import tools from "./tools.ts";

export default { ...courses, ...holes, ...parts, ...tools };
