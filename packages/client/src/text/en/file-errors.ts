// The command line and HTTP say the same, so the English is in the shared package.
export { ENGLISH as default } from "@oneball/shared/course/file-errors";
