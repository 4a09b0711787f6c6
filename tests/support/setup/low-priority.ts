// A test that only computes can wait for the processor. A server beside it has deadlines.
import { constants, setPriority } from "node:os";

setPriority(constants.priority.PRIORITY_LOW);
