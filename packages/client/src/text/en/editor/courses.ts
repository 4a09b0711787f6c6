import type { Course } from "@oneball/shared/course/format";
import { parOf } from "@oneball/shared/course/par";
import { COURSE_LIMITS as LIMITS } from "@oneball/shared/obstacles/limits";

export default {
  myCourse: "My course",
  myCourses: "My courses",
  title: "Course title",
  summary: (course: Course) =>
    `${course.holes.length} ${course.holes.length === 1 ? "hole" : "holes"}, par ${parOf(course)}`,
  aboutDrafts:
    "Your work is saved in this browser as you go. Browsers sometimes clear what they hold, so save a file of a course that you want to keep.",
  notKept: "This browser is not keeping your work. Save it as a file, or delete an old course.",
  newCourse: "New course",
  openFile: "Open a file",
  unreadableDraft: "Save a draft that cannot be read",
  askDelete: "Delete this course?",
  askDeleteDetail: (title: string) =>
    `“${title}” cannot be brought back, unless you have its file or its link.`,
  deleteForGood: "Delete for good",
  noDraft: "This course is not in this browser",
  noDraftDetail:
    "An editor's address opens only in the browser that made the course, for as long as it is kept there. Ask for the link from Share, or open the course's file.",
  cannotRead: "This course cannot be opened",
  cannotReadDetail: "It is left as it is, and the list of your courses offers it as a file.",

  playWithFriends: "Play with friends",
  link: "Course link",
  copyLink: "Copy link",
  aboutLink: "The link holds the whole course, so it never expires.",
  longLink: "This link is long, and a chat may cut it short. The file is safer.",
  saveFile: "Save as a file",
  tooBig: `A course is at most ${LIMITS.bytes / 1e6} MB. Delete a hole to share this one.`,
  uploading: "Sending the course…",
  notUploaded: {
    noAnswer: "The server did not answer. Try again.",
    tooFast: "The server is busy. Wait a moment, then try again.",
    full: "The server has no room for another course. Keep the link or the file, and try later.",
    refused: "The server did not accept this course. If it was updated, reload the page.",
  },
  cannotOpen: "This course cannot be played",
  openInEditor: "Open in the editor",
};
