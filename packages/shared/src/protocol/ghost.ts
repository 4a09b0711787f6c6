// The ghost that a team races. The host's page makes it, and the room passes it on without reading it.

/** The type of the message that carries one as bytes, since no other message may be as long. */
export const PACKED_GHOST = 1;
/** With its header, it fits in one message. */
export const GHOST_BYTES = 4080;
